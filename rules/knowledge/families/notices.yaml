# Warnings that any program prints and survives.
version: 1
rules:
  - id: notice/deprecated
    role: harmless
    match:
      - '\b(?:is|are|has been|have been) deprecated(?:,| and|\.|;) (?:it |and |they )?(?:will|may) be removed'
      - '\b(?:is|are|has been) deprecated[,.;] (?:please )?use '
      - '\b(?:Deprecation|Future|PendingDeprecation)Warning: '
    except: 'fail|error|fatal|invalid|panic|cannot|can.t|unable|no longer|not supported|unsupported|ignored|no effect|denied|refus|must |WARNING (?:Swap|SystemVerification)|old API spec'
    title: A program notes that something is deprecated
    explanation: >-
      The setting or feature still works in this version. Replace it before an upgrade removes it; if the program is
      failing, the reason is in another line.
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/server/options/audit.go
      - https://github.com/containerd/containerd/blob/release/2.1/internal/cri/config/config.go
    examples:
      match:
        - 'W0304 08:12:01.412003       1 options.go:88] "audit.k8s.io/v1beta1" is deprecated and will be removed in a future release, use "audit.k8s.io/v1" instead'
      miss:
        - 'E0304 08:12:01.412003       1 options.go:88] invalid configuration: runOnce is deprecated and will be removed'
