# Reaching etcd: refused connections, TLS, timeouts and slow disks.
version: 1
rules:
  - id: etcd/connection-refused
    role: symptom
    shows: etcd.unavailable
    transient: 30s
    match:
      - 'dial tcp \S+:2379: (?:connect|getsockopt): connection refused'
      - 'dial tcp \S+:2379: (?:connectex: No connection|connect: no route to host|i/o timeout)'
    title: etcd is down or unreachable
    explanation: >-
      Nothing answers on etcd's client port, 2379, so the API server cannot read or store anything. etcd has stopped, was
      killed or keeps crashing, or the client has the wrong address for it. The reason is in etcd's own log; if that just
      ends, look for an out-of-memory kill.
    fix:
      - "Check on that machine whether etcd is running and listening: `ss -ltnp 'sport = :2379'`."
      - Read its last log lines. If it is healthy, compare `--etcd-servers` with its `--listen-client-urls` and check the firewall.
    next: [etcd-log, kernel-log]
    sources: [https://github.com/kubernetes/kubernetes/issues/91375]
    examples:
      match:
        - 'W0720 09:43:15.654251       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379  <nil> 0 <nil>}. Err :connection error: desc = "transport: Error while dialing dial tcp 127.0.0.1:2379: connect: connection refused". Reconnecting...'
      miss:
        - 'dial tcp 10.4.0.12:23790: connect: connection refused'

  - id: etcd/endpoint-wrong
    role: cause
    causes: etcd.unavailable
    component: 'kube-apiserver'
    transient: 30s
    match: 'createTransport failed to connect to .*dial tcp (?<address>\S+:\d+): (?:connect|getsockopt): connection refused'
    except: ':2379: |:4317: '
    with:
      - match: 'serving client (?:traffic|requests).*:2379|now serving peer/client/metrics.*:2379'
    title: The API server looks for etcd on the wrong port
    explanation: >-
      etcd serves clients on port 2379, but the API server dials {address}, where nothing is listening, and exits when it
      gets no storage. Its `--etcd-servers` flag does not match etcd's `--listen-client-urls`.
    fix:
      - Compare the two flags in the static pod manifests or units.
      - Correct `--etcd-servers` and let the API server restart.
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/embed/etcd.go
      - https://github.com/kubernetes/kubernetes/issues/91375
    examples:
      match:
        - |
          {"level":"info","ts":"2024-02-13T01:04:22.521058Z","caller":"embed/serve.go:250","msg":"serving client traffic securely","address":"127.0.0.1:2379"}
          Feb 13 01:04:25 cp-a kube-apiserver[812]: W0213 01:04:25.712820     812 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2397"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2397: connect: connection refused"
      miss:
        - 'W0212 06:43:17.085596       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: dial tcp 127.0.0.1:2379: connect: connection refused'

  - id: etcd/certificate-expired
    role: cause
    causes: tls.rejected
    match:
      - 'rejected connection.*certificate has expired or is not yet valid'
      - '(?::23(?:79|80)\b|prober detected unhealthy status|health check for peer).*x509: certificate has expired or is not yet valid'
    except: 'is before \d'
    title: A certificate used to talk to etcd has expired
    explanation: >-
      etcd and its clients check each other's certificates, and one is past its end date, so every TLS handshake fails and
      the API server loses its storage. If etcd logs the error, it is the client's or peer's certificate, such as
      `apiserver-etcd-client.crt`; if the client does, it is etcd's `server.crt`. kubeadm issues both for one year.
    fix:
      - Check the dates with `openssl x509 -noout -dates -in <file>`, and the machine's clock.
      - Back up the PKI folder and renew the certificates; with kubeadm, run `kubeadm certs renew all` on each control-plane node.
      - Restart etcd and the API server; for static pods, move their manifests out of /etc/kubernetes/manifests for 20 seconds.
    next: [certificate-expiry]
    sources: [https://github.com/etcd-io/etcd/blob/release-3.6/server/embed/config_logging.go]
    examples:
      match:
        - '2020-04-15 17:40:23.457236 I | embed: rejected connection from "127.0.0.1:41820" (error "tls: failed to verify client''s certificate: x509: certificate has expired or is not yet valid", ServerName "")'
      miss:
        - '2020-05-23 03:47:11.557955 I | embed: rejected connection from "127.0.0.1:41820" (error "EOF", ServerName "")'

  - id: etcd/certificate-untrusted
    role: cause
    causes: tls.rejected
    match: '(?:rejected connection|:23(?:79|80)\b|prober detected unhealthy status|health check for peer).*x509: certificate signed by unknown authority'
    title: etcd and its client or peer do not trust the same certificate authority
    explanation: >-
      One side presents a certificate that the other's CA file did not sign. etcd usually has a CA of its own, so this
      happens when the API server's `--etcd-cafile` or `--etcd-certfile` points at the cluster CA's files, or when
      certificates were regenerated on only some machines.
    fix:
      - Run `openssl verify -CAfile <etcd CA> <certificate>` for the client, server and peer certificates.
      - Point `--etcd-cafile` and etcd's `--trusted-ca-file` at the same CA, reissue any certificate that fails from it, and restart both sides.
    sources: [https://github.com/etcd-io/etcd/blob/release-3.6/server/embed/config_logging.go]
    examples:
      match:
        - 'W0221 06:13:14.369591       1 logging.go:59] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: authentication handshake failed: tls: failed to verify certificate: x509: certificate signed by unknown authority"'
      miss:
        - 'Get "https://registry.lan/v2/": x509: certificate signed by unknown authority'

  - id: etcd/certificate-wrong-name
    role: cause
    causes: tls.rejected
    match:
      - '(?::23(?:79|80)\b|prober detected unhealthy status|health check for peer).*x509: (?:certificate is valid for|cannot validate certificate for|certificate is not valid for any names)'
    title: An etcd certificate does not list the address in use
    explanation: >-
      The address used to reach etcd is not among the certificate's subject alternative names (SANs), so TLS
      verification fails. The node's IP address changed, or a member was added with another's certificate.
    fix:
      - List the names with `openssl x509 -noout -ext subjectAltName -in <certificate>`.
      - Use a listed address, or reissue etcd's server and peer certificates with the missing one and restart etcd.
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/client/pkg/transport/listener_tls.go
      - https://github.com/coreos/etcd-operator/issues/1384
      - https://github.com/etcd-io/etcd/blob/main/server/etcdserver/api/rafthttp/probing_status.go
    examples:
      match:
        - 'Error: Get "https://10.4.0.19:2379/health": x509: certificate is valid for 10.4.0.12, 127.0.0.1, not 10.4.0.19'
      miss:
        - 'Get "https://shop.lan/": x509: certificate is valid for web.lan, not shop.lan'

  - id: etcd/peer-not-in-certificate
    role: cause
    causes: etcd.peer-rejected
    match: 'tls: .* does not match any of DNSNames'
    title: etcd rejects a peer whose certificate does not list the address it connects from
    explanation: >-
      A member checks each peer's source address against the subject alternative names (SANs) in the peer's certificate,
      resolving DNS names to do so. None matches, so the two cannot talk. The address changed, traffic passes through
      NAT, or DNS has no record for the peer yet.
    fix:
      - List the names with `openssl x509 -noout -ext subjectAltName -in <certificate>`, and check what they and the address resolve to.
      - Correct DNS, or reissue the peer certificate with the missing address and restart that member.
    sources: [https://github.com/etcd-io/etcd/blob/HEAD/client/pkg/transport/listener_tls.go]
    examples:
      match:
        - '2020-09-23 19:10:04.959504 I | embed: rejected connection from "10.4.0.19:45086" (error "tls: \"10.4.0.19\" does not match any of DNSNames [\"cp-b\" \"localhost\"]", ServerName "")'
      miss:
        - 'Get "https://shop.lan/": x509: certificate is valid for web.lan, not shop.lan'

  - id: etcd/certificate-wrong-usage
    role: cause
    causes: tls.rejected
    match: '(?:rejected connection|:23(?:79|80)\b).*certificate specifies an incompatible key usage'
    title: A certificate presented to etcd is not allowed for that role
    explanation: >-
      The certificate's extended key usage lacks `clientAuth` or `serverAuth`. etcd's server and peer certificates need
      both, because etcd also connects to itself and to its peers as a client; the API server's needs `clientAuth`.
    fix:
      - Check with `openssl x509 -noout -ext extendedKeyUsage -in <certificate>`.
      - Reissue it from a profile that has both usages, and restart the process that presents it.
    sources:
      - https://github.com/etcd-io/etcd/issues/9398
      - https://github.com/etcd-io/etcd/issues/9785
    examples:
      match:
        - '2020-01-16 15:28:19.332485 I | embed: rejected connection from "127.0.0.1:35160" (error "tls: failed to verify client''s certificate: x509: certificate specifies an incompatible key usage", ServerName "")'
      miss:
        - '2020-10-16 21:05:14.488462 I | embed: rejected connection from "127.0.0.1:35160" (error "EOF", ServerName "")'

  - id: etcd/client-certificate-missing
    role: cause
    causes: tls.rejected
    match:
      - 'rejected connection.*client didn.t provide a certificate'
      - ':2379\b.*remote error: tls: certificate required'
    title: A client connects to etcd without a client certificate
    explanation: >-
      etcd runs with `--client-cert-auth` and drops connections that present no certificate. The API server lacks
      `--etcd-certfile` and `--etcd-keyfile`, or `etcdctl`, a probe or a metrics scraper was given none.
    fix:
      - Identify the client from the remote address in etcd's log.
      - Give it a certificate and key signed by etcd's CA. Point probes and scrapers at `--listen-metrics-urls` instead.
    sources: [https://github.com/etcd-io/etcd/blob/release-3.6/server/embed/config_logging.go]
    examples:
      match:
        - '{"level":"warn","ts":"2024-09-10T06:48:12.820358Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"10.4.0.11:50122","server-name":"","error":"tls: client didn''t provide a certificate"}'
      miss:
        - '{"level":"warn","ts":"2024-05-18T21:26:03.440694Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"10.4.0.11:50122","error":"EOF"}'

  - id: etcd/scheme-mismatch
    role: cause
    causes: tls.rejected
    match:
      - '(?:rejected connection|:23(?:79|80)\b|prober detected unhealthy status|health check for peer).*(?:first record does not look like a TLS handshake|server gave HTTP response to HTTPS client|oversized record received)'
      - 'etcd cluster is unavailable or misconfigured.*malformed HTTP response'
    title: One side speaks plain HTTP to etcd and the other TLS
    explanation: >-
      A URL has the wrong scheme: a client or peer uses `http://` on a port where etcd expects TLS, or `https://` where it
      does not. Look at the API server's `--etcd-servers`, `etcdctl`'s endpoints, and peer URLs that were stored before TLS
      was turned on.
    fix:
      - Compare those URLs with etcd's `--listen-client-urls` and with `etcdctl member list`.
      - Use `https://` and the CA, certificate and key on both sides. Change a stored peer URL with `etcdctl member update`.
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/embed/config_logging.go
      - https://github.com/etcd-io/etcd/blob/release-3.5/client/v2/client.go
      - https://github.com/justmeandopensource/kubernetes/issues/68
    examples:
      match:
        - '2020-02-19 09:35:09.354133 I | embed: rejected connection from "10.4.0.11:50122" (error "tls: first record does not look like a TLS handshake", ServerName "")'
        - 'Error:  client: etcd cluster is unavailable or misconfigured; error #0: net/http: HTTP/1.x transport connection broken: malformed HTTP response "\x15\x03\x01\x00\x02\x02"'
      miss:
        - 'Get "https://registry.lan:5000/v2/": http: server gave HTTP response to HTTPS client'

  - id: etcd/serves-without-tls
    role: cause
    causes: tls.rejected
    persists: true
    match: '(?:scheme is HTTP|scheme of client url \S+ is HTTP) while (?:peer )?key'
    except: 'peer-url='
    with:
      - match: ':2379\b.*authentication handshake failed: (?:EOF|read tcp|tls: first record)'
    title: etcd listens on plain HTTP while its clients use TLS
    explanation: >-
      A URL in etcd's `--listen-client-urls` starts with `http://`, so etcd ignores its certificates on that address. The
      API server connects there with `https://`, and the handshake fails.
    fix:
      - Change the listen URL's scheme to `https://` and restart etcd.
    sources: [https://github.com/etcd-io/etcd/blob/release-3.6/server/embed/etcd.go]
    examples:
      match:
        - |
          {"level":"warn","ts":"2024-02-24T03:15:21.055360Z","caller":"embed/etcd.go:610","msg":"scheme is HTTP while key and cert files are present; ignoring key and cert files","client-url":"http://127.0.0.1:2379"}
          W0224 03:15:24.333154       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: authentication handshake failed: EOF"
      miss:
        - '{"level":"info","ts":"2024-11-21T16:17:07.840034Z","caller":"embed/etcd.go:687","msg":"starting with client TLS"}'

  - id: etcd/handshake-refused
    role: symptom
    shows: tls.rejected
    transient: 10s
    match: '(?:rejected connection|:23(?:79|80)\b|prober detected unhealthy status|health check for peer).*remote error: tls: '
    except: 'certificate required'
    title: The other end of an etcd connection rejects this side's certificate
    explanation: >-
      The TLS handshake between etcd and a client or peer was ended by the remote side, which does not say why. The
      certificate has usually expired, comes from another CA, or does not list the address in use. The log at the remote
      address has the exact x509 error.
    fix:
      - "Read the other side's log for the same second: the API server's, or the other etcd member's."
      - Check the dates, issuer and names of this side's certificate with `openssl x509 -noout -text`.
    next: [etcd-log, apiserver-log, certificate-expiry]
    sources: [https://github.com/etcd-io/etcd/issues/14324]
    examples:
      match:
        - '{"level":"warn","ts":"2024-09-19T22:13:18.757799Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"10.4.0.12:39334","server-name":"","error":"remote error: tls: bad certificate"}'
      miss:
        - '{"level":"warn","ts":"2024-08-13T22:38:15.253876Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"10.4.0.12:39334","error":"EOF"}'

  - id: etcd/connection-dropped
    role: symptom
    shows: etcd.unavailable
    transient: 30s
    match: 'createTransport failed to connect to .*:23(?:79|80)\b.*(?:broken pipe|connection reset by peer|: EOF)'
    title: Connections to etcd break before they are usable
    explanation: >-
      etcd's port accepts the connection, but it is closed during the handshake. etcd rejects the client's certificate or
      scheme, or is shutting down, or the client dials the peer port by mistake. etcd logs its reason for each connection
      that it rejects.
    fix:
      - Read etcd's log for the same second.
    next: [etcd-log]
    sources: [https://github.com/kubernetes/kubernetes/issues/91375]
    examples:
      match:
        - 'W1205 03:03:15.774689       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: write tcp 127.0.0.1:54046->127.0.0.1:2379: write: broken pipe'
      miss:
        - 'W0822 17:30:20.269673       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: dial tcp 127.0.0.1:2379: operation was canceled'

  - id: etcd/request-timeout
    role: symptom
    shows: etcd.slow
    transient: 5s
    match:
      - 'etcdserver: (?:request timed out|leader changed|too many requests)'
      - 'retrying of unary invoker failed.*code = (?:DeadlineExceeded|Unavailable desc = (?:keepalive ping failed|error reading from server|transport is closing))'
      - ':2379\b.*(?:handshake failed: context deadline exceeded|read tcp \S+ i/o timeout)'
      - '(?:metav1\.Status|Failed to update lease).*keepalive ping failed to receive ACK'
      - 'is unhealthy: failed to (?:commit proposal|connect)|etcd cluster is unavailable or misconfigured'
      - '\[-\]etcd(?:-readiness)? failed'
    except: 'connection refused|publish error|failed to publish local member|x509: |remote error: tls'
    title: etcd does not answer in time
    explanation: >-
      Requests to etcd time out, so the API server hangs and leases cannot be renewed. etcd is stalled on a slow disk,
      frozen or starved of CPU, or has no leader because too few members are up. Its own log tells these apart; a gap in
      that log means the process itself was paused.
    fix:
      - Check that every member is running and that one leads.
      - Look in etcd's log for slow `fdatasync` warnings and elections, and measure disk latency on its machines.
    next: [etcd-log, etcd-members, disk-latency]
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/api/v3rpc/rpctypes/error.go
      - https://github.com/etcd-io/etcd/blob/release-3.6/client/v3/retry_interceptor.go
      - https://github.com/etcd-io/etcd/blob/release-3.6/etcdctl/ctlv3/command/printer_simple.go
      - https://github.com/grpc/grpc-go/blob/master/internal/transport/http2_client.go
      - https://github.com/etcd-io/etcd/blob/v2.3.7/client/client.go
    examples:
      match:
        - 'Error from server: etcdserver: request timed out'
        - 'https://10.4.0.11:2379 is unhealthy: failed to commit proposal: context deadline exceeded'
      miss:
        - 'https://10.4.0.11:2379 is healthy: successfully committed proposal: took = 9.1ms'

  - id: etcd/disk-slow
    role: cause
    causes: etcd.slow
    shows: host.disk-slow
    match:
      - 'slow fdatasync(?: took="?(?<took>[\d.m]+s))?'
      - 'sync duration of (?<took>[\d.m]+s), expected less than'
      - 'leader is overloaded likely from slow disk|failed to send out heartbeat on time|^(?:etcdserver: )?server is likely overloaded'
    title: etcd's disk is too slow
    explanation: >-
      etcd flushes (fsync) every write to disk before it answers, and needs that done in about 10 ms[[; here it took
      {took}]]. With such I/O latency requests time out, heartbeats are late, and the controller manager and scheduler lose
      their leases. Typical causes are a spinning disk, SD card or throttled network volume, or other workloads taking the
      same disk or CPU.
    fix:
      - Watch write latency with `iostat -x 2` on the etcd machines.
      - Move etcd's data directory to a dedicated SSD or a volume with more IOPS, and keep heavy workloads off those nodes.
      - Confirm that the 99th percentile of `etcd_disk_wal_fsync_duration_seconds` stays below 10 ms.
    next: [disk-latency]
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/storage/wal/wal.go
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/etcdserver/raft.go
      - https://github.com/etcd-io/etcd/issues/8722
    examples:
      match:
        - '{"level":"warn","ts":"2024-03-13T01:32:11.635483Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"3.412s","expected-duration":"1s"}'
        - '2020-11-16 14:07:11.932804 W | wal: sync duration of 2.03s, expected less than 1s'
      miss:
        - '{"level":"info","ts":"2024-08-19T09:48:10.131529Z","caller":"mvcc/kvstore_compaction.go:66","msg":"finished scheduled compaction","took":"41ms"}'

  - id: etcd/requests-slow
    role: symptom
    shows: etcd.slow
    transient: 30s
    match:
      - 'apply request took too long.*took="?[\dm]+(?:\.\d+)?s\b'
      - 'took too long \([\dm]+(?:\.\d+)?s\) to execute|apply entries took too long'
      - 'waiting for ReadIndex response took too long|timed out waiting for read index response'
    title: etcd takes seconds to serve requests
    explanation: >-
      etcd expects to finish a request within 100 ms and is far above that. A slow or shared disk is the usual reason;
      others are too little CPU or memory, network latency between members, a lost leader, or clients that list very large
      ranges. These lines do not tell which.
    fix:
      - Measure disk I/O latency and CPU load on the etcd machines, and look for `slow fdatasync` and elections in the full log.
      - If the disk is slow, move etcd to a dedicated SSD.
    next: [disk-latency, etcd-log]
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/etcdserver/txn/util.go
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/etcdserver/v3_server.go
      - https://github.com/etcd-io/etcd/issues/15247
      - https://github.com/etcd-io/etcd/blob/v3.0.17/etcdserver/server.go
    examples:
      match:
        - '{"level":"warn","ts":"2024-07-20T00:15:07.061239Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"4.99863s","expected-duration":"100ms","prefix":"read-only range "}'
      miss:
        - '{"level":"warn","ts":"2024-11-26T15:35:06.432749Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"104.2ms","expected-duration":"100ms"}'

  - id: etcd/requests-lagging
    role: symptom
    shows: etcd.slow
    transient: 10m
    confidence: low
    match:
      - 'apply request took too long.*took="?[\d.]+ms'
      - 'took too long \([\d.]+ms\) to execute'
    title: etcd is slower than it should be
    explanation: >-
      Some requests take a few hundred milliseconds where etcd expects under 100. A few during a rollout or compaction do no
      harm. A steady stream points to disk latency or a shortage of CPU on the etcd machines, and comes before timeouts and
      lost leases.
    fix:
      - Measure disk I/O latency and CPU load there, and move etcd to a dedicated SSD if writes wait.
    next: [disk-latency]
    sources: [https://github.com/etcd-io/etcd/blob/release-3.6/server/etcdserver/txn/util.go]
    examples:
      match:
        - '2020-08-19 06:18:08.286847 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:6" took too long (212.4ms) to execute'
      miss:
        - '2020-05-19 10:03:15.291616 W | etcdserver: request "header:<ID:41>" with result "size:18" took too long (2.1s) to execute'

  - id: etcd/clock-drift
    role: cause
    causes: host.clock-wrong
    match: 'prober found high clock drift|the clock difference against peer \w+ is too high'
    title: The clocks of the etcd members differ
    explanation: >-
      One member's clock is more than a second away from its peer's, which upsets lease expiry and can make fresh
      certificates and tokens look invalid. Time synchronisation (NTP) is off or cannot reach its server on one of the
      machines.
    fix:
      - Compare `timedatectl` on all members.
      - Enable chrony or systemd-timesyncd with a reachable server; the warning stops once the clocks agree.
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/server/etcdserver/api/rafthttp/probing_status.go
      - https://github.com/etcd-io/etcd/blob/release-3.4/etcdserver/api/rafthttp/probing_status.go
    examples:
      match:
        - '2020-10-10 15:23:21.686364 W | rafthttp: the clock difference against peer 91bc3c398fb3c146 is too high [7.41s > 1s]'
      miss:
        - '2020-08-24 01:43:09.308681 I | rafthttp: peer 91bc3c398fb3c146 became active'

  - id: etcd/object-too-large
    role: cause
    causes: request.refused
    confidence: high
    match:
      - 'etcdserver: request is too large|Request entity too large: limit is \d+'
      - 'trying to send message larger than max \(\d+ vs\. 2097152\)'
    title: An object is too large to store in etcd
    explanation: >-
      etcd accepts at most 1.5 MiB in one request by default, and the API server 3 MiB. The object exceeds that size limit,
      typically a ConfigMap, Secret, Helm release or custom resource that embeds files or an ever-growing status.
    fix:
      - Find the object and measure it, for example with `wc -c` on its manifest.
      - Split it, or keep the bulk data in a volume or object store. For Helm, leave unneeded files out with `.helmignore`.
    sources:
      - https://github.com/etcd-io/etcd/blob/release-3.6/api/v3rpc/rpctypes/error.go
      - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
    examples:
      match:
        - 'Error from server: error when creating "bundle.yaml": etcdserver: request is too large'
      miss:
        - '413 Request Entity Too Large'

  - id: etcd/login-refused
    role: cause
    causes: app.failing
    match: 'etcdserver: (?:user name is empty|authentication failed, invalid user ID or password|invalid auth token|permission denied)'
    title: etcd has authentication on and refuses this client
    explanation: >-
      The client sent no user or a wrong password, its role does not cover the key, or its token is no longer known.
      Simple tokens expire after five minutes and are lost when a member restarts.
    fix:
      - Try the same user with `etcdctl --user NAME get KEY`.
      - Correct the credentials or the role's key range. For lost tokens, update the client library or use JWT tokens.
    next: [etcd-log]
    sources: [https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go]
    examples:
      match:
        - 'Error: etcdserver: user name is empty'
      miss:
        - 'Error: etcdserver: key is not provided'
