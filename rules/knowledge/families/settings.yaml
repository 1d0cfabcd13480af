# A program says, in its own words, what is wrong with a setting or a version. These clauses are common English, so they
# count only in errors, and yield to any line that carries on, or that ends in a more exact reason.
version: 1
rules:
  - id: setting/required
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    outranks: [setting/not-given, value/invalid]
    match:
      - '(?:^|: |="|desc = )(?:the |an? )?(?<setting>[\w./-]+(?: [\w./-]+){0,6}?) (?:must be (?:specified|provided|set|configured|defined)|(?:cannot|can not|can.t|must not|may not|should not) be (?:empty|blank))(?:$|[".,;:]| (?:when|if|for|in|with)\b)'
      - '(?:^|: |="|desc = )(?:the |an? )?(?<setting>[\w./-]+(?: [\w./-]+){0,2}?) (?:is|are) required(?:$|[".,;:]| (?:when|if|but)\b)'
      - 'missing (?:required|mandatory) (?:parameter|option|setting|config(?:uration)?(?: key| value)?|property|attribute|argument|value|key)s?\b(?:\W{1,3}(?<setting>[\w.-]*\w))?'
      - '\bmust (?:specify|provide|supply) (?:an? |the |either |one of |at least one )'
      - 'at least one of the flags in the group \[(?<setting>[^\]]+)\] is required'
    except:
      - &carries-on '\b(?:default(?:s|ing) to|using (?:the )?default|ignor(?:ing|ed)|skipped|fall(?:ing)? ?back|continuing|assuming|deprecated|will be|disabling|warning)\b|skipping(?:$|\.| \w)'
      - &exact-reason 'connection re(?:fused|set)|no such (?:file|host)|permission denied|timed out|i/o timeout|deadline exceeded|x509: |strconv\.|cannot unmarshal|is forbidden|denied the request|" is invalid: '
      - &help-text '^\s*(?:-\w, )?--[\w.-]+(?:[ =]\S+)?  |\(default[ :]|^\s*(?:#|//|description: |note: |hint: )'
      - '(?:authentication|authorization|auth|login|password|credentials?|certificate|token|restart|reboot|upgrade|action|approval|privileges?|permissions?|access|TLS|SSL|encryption) (?:is|are) required|(?:container|sandbox|volume|node) ?ID (?:cannot|must|is)|Prefix can.t be empty|resource name may not be empty'
    title: "A required setting is missing or empty[[: {setting}]]"
    explanation: >-
      The program has no default for this value and cannot go on without it. It was left out, sits under the wrong key,
      or comes from a chart value, variable or Secret that is empty. After an upgrade, it may have been renamed or have
      become mandatory.
    fix:
      - Look for it in the flags, environment and configuration that are actually deployed.
      - Set it as the reference of this version describes, then run or restart the program.
    next: [pod-log-previous]
    sources:
      - https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/options/etcd.go
      - https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/egressselector/egress_selector.go
      - https://github.com/spf13/cobra/blob/HEAD/flag_groups.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] cannot open the archive: bucket name must be specified'
        - 'panic: ledger.region is required'
      miss:
        - 'I0502 09:14:07.120331       1 main.go:61] the bucket name was specified'

  - id: setting/unsupported-value
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    outranks: [value/unsupported, value/invalid]
    match:
      - '\b(?:unsupported|unknown|unrecognized|invalid) (?<setting>(?:[\w-]+ ){0,2}(?:mode|driver|backend|provider|policy|strategy|algorithm|engine|scheme|scope|(?:log|logging|output) (?:format|level)|(?:backend|storage|database|credential|auth|network|provider|store|cache) type))(?:: "?| "| \x27)(?<value>[\w./:+-]*\w)(?:["\x27]|$|[,.] )'
      - '\b(?:must be one of|(?:valid|supported|allowed) (?:values|options|choices) are)\b'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
    title: "A setting has a value that the program does not accept[[: {setting}]]"
    explanation: >-
      The setting takes one of a fixed set of choices, and {value|the configured value} is not among those of this
      version. It is misspelled or in the wrong case, was removed, or arrived only in a later release than the one that
      runs.
    fix:
      - Compare the deployed value with the choices in the message, in `--help` or in the reference of this exact version.
      - Use a supported value, or a version that has the one you need, and restart the program.
    next: [pod-log-previous]
    sources:
      - https://github.com/flannel-io/flannel/blob/HEAD/pkg/backend/manager.go
      - https://github.com/coredns/coredns/blob/HEAD/plugin/clouddns/setup.go
      - https://github.com/kubernetes/ingress-nginx/blob/HEAD/images/kube-webhook-certgen/rootfs/cmd/root.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] cannot open the archive: unknown storage driver "s4"'
        - 'panic: invalid log format ''fancy'''
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] unknown storage driver "s4", falling back to disk'

  - id: setting/out-of-range
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    outranks: [value/invalid]
    match:
      - '(?:^|: |="|desc = )(?<setting>[\w./-]+(?: [\w./()-]+){0,7}?),? must be (?:(?:greater|less|larger|smaller) than|between -?\d|at (?:least|most) \d|a positive|positive|non-negative|in the range|[<>]=? ?\d)'
      - '(?<setting>[\w./-]+) (?:cannot|must not|may not) be negative'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
    title: A setting is outside the range that the program allows
    explanation: >-
      The program checks its numbers and durations, and rejects {setting} as too small or too large; the message gives
      the limit. A value that was left unset often arrives as zero, and one written without its unit can be off by
      orders of magnitude.
    fix:
      - Read the value in the configuration that is actually deployed.
      - Set it within the limit, with its unit, and restart the program.
    next: [pod-log-previous]
    sources:
      - https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/options/audit.go
      - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
    examples:
      match:
        - 'panic: worker count must be greater than 0'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] the queue is longer than usual'

  - id: setting/conflict
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    match:
      - '(?:(?<first>[\w./-]+)"? and "?(?<second>[\w./-]+)"? )?(?:flags |options )?are mutually exclusive'
      - '(?:cannot|can not|can.t|may not|must not) (?:be (?:used|set|specified|enabled) (?:together|at the same time)|(?:specify|set|use|enable) both|both be (?:set|specified|enabled))'
      - '(?:only|at most) one of .* (?:can|may|must|should) be (?:set|specified|configured|provided|used)'
      - 'are set none of the others can be'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
    title: "Two settings that exclude each other are both set[[: {first} and {second}]]"
    explanation: >-
      The program accepts either one, but refuses the conflicting pair. Often only one was set by hand, and the other
      comes from a chart default, an environment variable or an older configuration file.
    fix:
      - Find both in the deployed flags, environment and configuration.
      - Remove the one that you do not need, and restart the program. In Helm, set a default to `null` to drop it.
    next: [pod-log-previous]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/HEAD/pkg/flags/flags.go
      - https://github.com/spf13/cobra/blob/HEAD/flag_groups.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] flags --books-url and --books-file are mutually exclusive'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] the two locks are mutually held'

  - id: setting/defined-twice
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    match:
      - 'found multiple (?<what>[\w ]+?) with (?:\w+ )?name "?(?<name>[\w./-]+)'
      - 'more than one (?<what>\w+) with name(?: or alias)? "?(?<name>[\w./-]+)'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
    title: The name {name} is used twice in a configuration
    explanation: >-
      Each entry in the list of {what} needs a name of its own, so the program rejects the configuration. The duplicate
      usually appears when your own entries are merged with those that a chart or operator generates.
    fix:
      - Search the final, merged configuration for the name.
      - Rename or remove one entry, then reload the program.
    next: [pod-log-previous]
    sources:
      - https://github.com/prometheus/prometheus/blob/HEAD/config/config.go
      - https://github.com/helm/helm/blob/HEAD/pkg/chart/v2/metadata.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] loading /etc/prometheus/prometheus.yml: found multiple scrape configs with job name "ledger"'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] found multiple ledgers'

  - id: setting/field-rejected
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    outranks: [setting/required, setting/unsupported-value, setting/out-of-range, setting/conflict, setting/relative-path, value/invalid, value/unsupported, value/immutable, capacity/limit, thing/in-use]
    match: '(?:^|[\s\["])(?<field>[a-z][\w./\[\]-]*): (?<verdict>(?-i:Required value|Invalid value|Unsupported value|Duplicate value))(?:$|[:,\]"])'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
      - 'metadata\.(?:resourceVersion|uid|finalizers)|\bstatus\.|is invalid: '
    title: Validation rejects the field {field}
    explanation: >-
      A configuration file or object was read, but this field is missing, repeated or holds a value that is not allowed
      ({verdict}). The text after it gives the constraint. The field was mistyped, was left empty by a template, or is
      checked more strictly by this version.
    fix:
      - Find the field in the file or object that the program was given.
      - Correct it to meet the constraint, then apply it again or restart the program.
    next: [pod-log-previous]
    sources: [https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/validation/field/errors.go]
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] cannot load the profile: clientConnection.burst: Invalid value: -5: must be non-negative'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] the value is stale'

  - id: setting/relative-path
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    match:
      - 'must be (?:an )?absolute(?: path|$|[":.,])'
      - '(?:is )?not an absolute path'
      - '(?:path|destination|directory) \S+ (?:is )?not absolute'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
    title: A path is relative where an absolute one is needed
    explanation: >-
      The program takes only a full path that starts at the root. The setting lacks its leading `/`, starts with `~`,
      which only a shell expands, or was built from a variable that is empty.
    fix:
      - Find the path that the message names in the deployed configuration.
      - Write it in full, and run or restart the program.
    next: [pod-log-previous]
    sources:
      - https://github.com/opencontainers/runc/blob/HEAD/libcontainer/configs/validate/validator.go
      - https://github.com/moby/moby/blob/HEAD/daemon/volume/mounts/linux_parser.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] data directory "books/2024" is not an absolute path'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] the absolute limit was reached'

  - id: version/too-old
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    match:
      - '\b(?:requires?|needs?) (?:at least )?(?<what>[a-z][\w.-]*) (?:version )?(?:>= ?(?<needed>v?\d+\.\d[\w.]*)|(?<least>v?\d+\.\d[\w.]*)\+? or (?:higher|later|newer|above|greater))'
      - '(?<what>[\w.-]+) version \S+ must be (?<least>\S+) or (?:higher|later|newer)'
      - '(?<what>[\w.-]+) version (?:\S+ )?is (?:too old|(?:older|lower|less) than (?:the )?(?:minimum|required))'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
      - 'resource ?version'
    title: The installed {what} is older than a program requires
    explanation: >-
      The program checks the version of {what} and refuses to work below its minimum[[, {needed}]][[, {least}]]. One of
      the two was upgraded without the other, or an unpinned chart or image brought in a newer release.
    fix:
      - Compare the installed version with the compatibility table of the program.
      - Upgrade {what}, or pin the program to an earlier release that supports it.
    next: [pod-log-previous]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/HEAD/cmd/nginx/main.go
      - https://github.com/opencontainers/runc/blob/HEAD/libcontainer/criu_linux.go
    examples:
      match:
        - 'F0502 09:14:07.120331       1 main.go:61] ledger-operator requires Kubernetes v1.27.0 or higher'
        - 'E0502 09:14:07.120331       1 main.go:61] CRIU version 31200 must be 31600 or higher'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] too old resource version: 512 (9034)'

  - id: version/mismatch
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    outranks: [value/unsupported, value/invalid, value/mismatch]
    match:
      - '\bincompatible (?:(?<what>[\w-]+) )?versions?\b'
      - '\b(?:unsupported|unknown) (?<what>(?:[\w-]+ )?(?:config|configuration|schema|result|format|database|kernel|kubernetes|server|client)) version\b'
      - '\bversion "?v?\d[\w.+-]*"? is (?:not (?:supported|compatible)|incompatible|unsupported|too new)'
      - '\b(?:incompatible|not compatible) with (?<what>[\w-]+) (?:version )?v?\d+\.\d'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
      - 'resource ?version|\btls\b'
    title: Two parts are of versions that do not work together
    explanation: >-
      The program met a[[ {what}]] version that it does not support, in a peer, a file or its stored data. One side was
      upgraded or rolled back alone, or an unpinned image or chart moved to another release.
    fix:
      - Note both versions, and look them up in the release notes or compatibility table.
      - Bring the two to matching releases. Back up stored data before a newer version opens it.
    next: [pod-log-previous]
    sources:
      - https://github.com/containernetworking/cni/blob/HEAD/pkg/types/internal/create.go
      - https://github.com/containernetworking/cni/blob/HEAD/pkg/version/reconcile.go
      - https://github.com/moby/moby/blob/HEAD/daemon/server/middleware/version.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] cannot open the books: unsupported schema version 14'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] cannot read the version'

  - id: setting/not-supported-here
    role: cause
    depth: family
    causes: app.failing
    level: error
    transient: 30s
    outranks: [value/unsupported]
    match: '(?:^|: |="|desc = )(?<what>[\w./"-]+(?: [\w./"-]+){0,4}?) (?:is|are) not (?:supported|available) (?:on|for) (?<where>this (?:architecture|platform|system|kernel|OS|operating system)|platform \S+|Windows|Linux|darwin|macOS|arm\w*|rootless \w+)'
    except:
      - *carries-on
      - *exact-reason
      - *help-text
    title: A feature that was asked for does not exist on this platform
    explanation: >-
      The configuration selects {what}, which the program does not offer for {where}. Settings that were written for
      another operating system, processor architecture or kind of node cause this, as does a pod that lands on such a
      node.
    fix:
      - Check the platform with `kubectl get nodes -L kubernetes.io/os,kubernetes.io/arch`.
      - Choose an option that this platform supports, or keep the workload off it with a `nodeSelector`.
    next: [pod-log-previous]
    sources:
      - https://github.com/flannel-io/flannel/blob/HEAD/pkg/backend/udp/udp.go
      - https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/options/serving_windows.go
      - https://github.com/opencontainers/runc/blob/HEAD/libcontainer/configs/validate/validator.go
    examples:
      match:
        - 'E0502 09:14:07.120331       1 main.go:61] cannot listen: port reuse is not supported on Windows'
      miss:
        - 'E0502 09:14:07.120331       1 main.go:61] the server is not available for now'

  - id: setting/rejected-in-event
    role: cause
    depth: family
    causes: workload.incomplete
    level: warning
    fields: { reason: 'Fail|Error|Invalid' }
    transient: 30s
    outranks: [setting/required, setting/unsupported-value, setting/out-of-range, setting/conflict, setting/field-rejected]
    match:
      - '(?:must be (?:specified|provided|set)|(?:cannot|must not|may not) be empty)(?:$|[".,;]| (?:when|if|for|in)\b)'
      - 'are mutually exclusive|must be one of|must be (?:greater|less) than|must be between \d'
      - '\w: (?-i:Required value|Unsupported value|Duplicate value)'
    except:
      - *carries-on
      - *exact-reason
    title: An event reports a missing or invalid setting of an object
    explanation: >-
      The event states what is wrong: a required value is missing, is not allowed, or conflicts with another. The API
      server accepted the object because only the component that acts on it checks this, and retrying will not help until the spec, an
      annotation or the class that it refers to is changed.
    fix:
      - Read the object with `kubectl get -o yaml`, and find the setting that the event names.
      - Correct it as that component's reference describes, and check that the event stops.
    next: [recent-events]
    sources:
      - https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/validation/field/errors.go
      - https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/policy/generic/policy_dispatcher.go
    examples:
      match:
        - 'Warning  SyncFailed  2m  widget-controller  one of name or selector must be provided'
      miss:
        - 'Normal  Synced  2m  widget-controller  a selector was provided'
