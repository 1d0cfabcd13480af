# Warnings that any program prints and survives.
version: 1
rules:
  - id: notice/logged-before-flags
    role: harmless
    match: '^(?:ERROR: )?logging before flag\.Parse:\s*$'
    title: An ordinary log line carries a false ERROR prefix
    explanation: >-
      The old glog library puts these words before every line when a program logs without parsing its flags first. They say
      nothing about the line that follows.
    sources:
      - https://github.com/elastic/cloud-on-k8s/issues/122
      - https://github.com/Azure/aad-pod-identity/issues/314
    examples:
      match:
        - 'ERROR: logging before flag.Parse: I0304 08:12:01.412003       1 main.go:61] Starting the ledger controller'
      miss:
        - 'ERROR: flag.Parse failed'

  - id: notice/listener-closed
    role: harmless
    match:
      - '(?:^|: |=")http: Server closed"?(?:$| \w+=)'
      - 'serve failure.*accept (?:unix|tcp) \S+ use of closed network connection'
    title: A server reports its own orderly shutdown as an error
    explanation: >-
      Go returns this whenever a listener is closed on purpose, as when a pod is deleted or a service restarted. If the stop
      was not expected, the pod's events or the lines before it say who asked for it.
    sources:
      - https://github.com/NetApp/trident/issues/597
      - https://github.com/containerd/containerd/issues/1499
    examples:
      match:
        - 'time="2024-03-04T08:12:01.412003118Z" level=fatal msg="http: Server closed"'
      miss:
        - 'time="2024-03-04T08:12:01.412003118Z" level=fatal msg="http: server gave HTTP response to HTTPS client"'
