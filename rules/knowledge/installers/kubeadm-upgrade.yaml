# What kubeadm needs to find in a running cluster, and on the way to it.
version: 1
rules:
  - id: kubeadm/own-node-not-found
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'failed to get corresponding node: nodes "?(?<name>[\w.-]+)"? not found'
      - 'doesn''t have kubeadm\.alpha\.kubernetes\.io/cri-socket annotation|could not retrieve API endpoints for node "?(?<name>[\w.-]+)'
      - 'failed to get node name from kubelet config'
    except: 'connection refused|x509: '
    title: kubeadm cannot match this machine to its node[[ {name}]]
    explanation: >-
      It takes the node's name from /etc/kubernetes/kubelet.conf and then reads annotations on that Node and its API server
      pod. The host was renamed, the Node was deleted and registered again without them, or the command runs on a machine
      that kubeadm did not set up.
    fix:
      - Compare the name in kubelet.conf's certificate with `kubectl get nodes`, and look at that node's annotations.
      - Run it on the right machine, or restore the node's name or the annotation that the line mentions.
    next: [node-list]
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/util/config/cluster.go
      - https://github.com/kubernetes/kubernetes/blob/release-1.19/cmd/kubeadm/app/util/config/cluster.go
    examples:
      match:
        - '[upgrade/config] FATAL: failed to get node registration: node cp-1 doesn''t have kubeadm.alpha.kubernetes.io/cri-socket annotation'
      miss:
        - '[upgrade/config] Reading configuration from the cluster...'

  - id: kubeadm/cluster-config-missing
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'configmaps "?kubeadm-config"? not found'
      - 'error when reading kubeadm-config ConfigMap: \S+ key value pair missing'
    except: '\[reset\]'
    title: The cluster has no kubeadm-config ConfigMap
    explanation: >-
      `kubeadm join` and `upgrade` read the cluster's settings from it. It was never written because `kubeadm init` stopped
      early, it was deleted, or the cluster was not built by kubeadm.
    fix:
      - Check with `kubectl -n kube-system get configmap kubeadm-config`.
      - On a control-plane node, run `kubeadm init phase upload-config all --config FILE` with the original settings.
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/componentconfigs/configset.go
    examples:
      match:
        - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: configmaps "kubeadm-config" not found'
      miss:
        - '[upload-config] Storing the configuration used in ConfigMap "kubeadm-config" in the "kube-system" Namespace'

  - id: kubeadm/version-lookup-failed
    role: cause
    causes: install.failing
    persists: true
    outranks: [net/connect-timeout, net/no-answer]
    match: 'unable to get URL "?https://(?:dl\.k8s\.io|storage\.googleapis\.com)/\S*(?:stable|latest)'
    except: 'could not fetch a Kubernetes version|WARNING'
    title: kubeadm cannot look up the latest version on the internet
    explanation: >-
      Without an exact version it asks dl.k8s.io what `stable` means, and this machine cannot reach that site. It is
      offline, or behind a firewall or proxy.
    fix:
      - Pass the version that `kubeadm version -o short` prints as `--kubernetes-version`, or set `HTTPS_PROXY`.
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/util/version.go
    examples:
      match:
        - 'unable to get URL "https://dl.k8s.io/release/stable-1.11.txt": Get https://dl.k8s.io/release/stable-1.11.txt: dial tcp 203.0.113.7:443: i/o timeout'
      miss:
        - '[init] Using Kubernetes version: v1.30.4'

  - id: kubeadm/proxy-catches-cluster-traffic
    role: cause
    causes: apiserver.unreachable
    risk: true
    persists: true
    match: 'WARNING(?: HTTPProxy\])?: Connection to "?(?<address>[^"\s]+)"? uses proxy'
    title: Connections to the API server would go through an HTTP proxy
    explanation: >-
      `HTTPS_PROXY` is set and `NO_PROXY` does not cover {address}. kubeadm copies these variables into the control-plane
      pods, and a proxy usually cannot reach cluster addresses.
    fix:
      - Add the nodes' addresses, the pod and Service ranges and `.svc` to `NO_PROXY`, then run the command again.
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
    examples:
      match:
        - '[WARNING HTTPProxy]: Connection to "https://10.4.0.11" uses proxy "http://proxy.example.com:3128". If that is not intended, adjust your proxy settings'
      miss:
        - '[preflight] Running pre-flight checks'

  - id: kubeadm/etcd-certificates-missing
    role: cause
    causes: install.failing
    persists: true
    match: 'ERROR ExternalEtcdClientCertificates\]: (?<path>\S+) doesn.t exist'
    title: The client certificate for the external etcd is not on this node
    explanation: >-
      kubeadm's configuration names {path} under `etcd.external`, and every control-plane node needs its own copy before
      `init` or `join`.
    fix:
      - Copy etcd's CA certificate and the API server's client certificate and key to those paths, and run the command again.
    sources:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
    examples:
      match:
        - '[ERROR ExternalEtcdClientCertificates]: /etc/ssl/etcd/ssl/ca.pem doesn''t exist'
      miss:
        - '[certs] External etcd mode: Skipping etcd/ca certificate authority generation'
