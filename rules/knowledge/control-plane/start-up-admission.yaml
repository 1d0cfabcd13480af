# Admission and egress settings that the API server refuses at start.
version: 1
rules:
  - id: apiserver/admission-plugin-unconfigured
    role: cause
    causes: apiserver.down
    exit: true
    match: 'couldn''t init admission plugin "?(?<plugin>\w+)'
    title: The admission plugin {plugin} has no usable configuration
    explanation: >-
      It is enabled, and reads its settings from the file named by `--admission-control-config-file`. That flag or the
      plugin's entry is missing or invalid, or a file that it refers to is not mounted into the API server's pod.
    fix:
      - Read the end of the line, and compare the paths with the `volumeMounts` in the static pod's manifest.
      - Supply the configuration, or take the plugin out of `--enable-admission-plugins`.
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugins.go
    examples:
      match:
        - 'Error: failed to initialize admission: couldn''t init admission plugin "ImagePolicyWebhook": no config specified'
      miss:
        - 'I0304 08:12:01.412003       1 plugins.go:158] Loaded 12 mutating admission controller(s) successfully'
