# Karpenter, kOps and vSphere: what creates and identifies a cluster's machines.
version: 1
rules:
  - id: karpenter/no-pool-fits
    role: cause
    causes: pod.unschedulable
    match:
      - 'incompatible with (?:nodepool|provisioner) "'
      - 'no instance type (?:satisfied resources|met the scheduling requirements)'
    title: No Karpenter NodePool can launch a node for the pod
    explanation: >-
      Karpenter tried each NodePool and lists why it fails: a label or taint that does not match the pod, no allowed
      instance type that is large enough, or a limit that is reached.
    fix:
      - Read the reason given for the pool that the pod should use.
      - Widen that pool's `requirements` or `limits`, or change the pod's selector, tolerations or requests.
    next:
      - { command: kubectl get nodepools -o yaml, why: "Shows each pool's requirements, taints and limits." }
    sources:
      - https://github.com/kubernetes-sigs/karpenter/issues/1162
      - https://github.com/aws/karpenter-provider-aws/issues/4738
    examples:
      match:
        - '{"level":"ERROR","time":"2024-03-04T08:12:01.412Z","message":"Could not schedule pod, incompatible with nodepool \"default\", incompatible requirements, label \"team\" does not have known values"}'
      miss:
        - '{"level":"INFO","time":"2024-03-04T08:12:01.412Z","message":"found provisionable pod(s)"}'

  - id: karpenter/selector-matches-nothing
    role: cause
    causes: pod.unschedulable
    match: 'no subnets matched selector|SubnetSelector did not match any Subnets|no amis exist given constraints'
    title: Karpenter's node class selects no subnet or image
    explanation: >-
      The selector terms of the EC2NodeClass match nothing in this account and region, so no node can be launched.
      Usually the subnets lack the `karpenter.sh/discovery` tag.
    fix:
      - See which condition of the EC2NodeClass is false.
      - Tag the resources or correct the selector, and check that it becomes Ready.
    next:
      - { command: kubectl describe ec2nodeclass, why: Shows what each selector resolved to. }
    sources:
      - https://github.com/aws/karpenter-provider-aws/blob/HEAD/pkg/providers/subnet/subnet.go
      - https://github.com/aws/karpenter-provider-aws/blob/HEAD/pkg/providers/amifamily/resolver.go
    examples:
      match:
        - 'E0304 08:12:01.412003       1 main.go:10] creating instance, getting subnets, no subnets matched selector [{map[karpenter.sh/discovery:shop] }]'
      miss:
        - 'I0304 08:12:01.412003       1 main.go:10] discovered subnets'

  - id: kops/machine-not-joined
    role: symptom
    shows: node.unregistered
    transient: 10m
    match: 'machine "[^"]*" ?has not yet joined cluster'
    title: A machine that kOps created has not registered as a node
    explanation: >-
      The instance runs, but its kubelet has not reached the API server. That takes some minutes on a new cluster. If it
      lasts, nodeup could not fetch its configuration or binaries, or the kubelet fails; the machine's own log says
      which.
    fix:
      - Log in to the machine and read the logs of kops-configuration and the kubelet.
    next:
      - { command: journalctl -u kops-configuration -u kubelet -n 300 --no-pager, where: the machine that has not joined, why: Shows where its set-up stops. }
    sources:
      - https://github.com/kubernetes/kops/issues/4761
    examples:
      match:
        - 'Machine	i-0a1b2c3d	machine "i-0a1b2c3d" has not yet joined cluster'
      miss:
        - 'Your cluster shop.example.com is ready'

  - id: vsphere/login-rejected
    role: cause
    causes: cloud.failing
    match: 'Cannot complete login due to an incorrect user name or password'
    title: vCenter rejects the user name or password
    explanation: >-
      The vSphere cloud provider or CSI driver cannot log in with the credentials in its Secret. The password changed or
      expired, the account is locked, or a backslash or quote in them was not escaped.
    fix:
      - Try the same credentials with `govc about`.
      - Correct the Secret, writing the user as `name@domain`, and restart the controller.
    next:
      - { command: kubectl get secrets -A | grep -i vsphere, why: Finds the Secrets that hold the credentials. }
    sources:
      - https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1473
      - https://github.com/rancher/rancher/issues/21880
    examples:
      match:
        - 'E0304 08:12:01.412003       1 main.go:10] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
      miss:
        - 'I0304 08:12:01.412003       1 main.go:10] New session ID for ''VSPHERE.LOCAL\k8s'' = 52ab'

  - id: vsphere/vm-not-found
    role: cause
    causes: cloud.failing
    transient: 1m
    match: 'virtual machine wasn''t found|Unable to find VM by (?:UUID|DNS Name)'
    title: vCenter has no virtual machine that matches the node
    explanation: >-
      Nodes are looked up by UUID or name in the configured datacenters. The VM is in another one, the account may not
      see it, or the node's provider ID is stale after cloning or a restore.
    fix:
      - Compare the node's `providerID` with the VM's UUID.
      - Correct the datacenter list or the account's read permission, or delete the Node so that it registers anew.
    next:
      - { command: "kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID", why: Shows the UUID of each node. }
    sources:
      - https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/HEAD/pkg/common/cns-lib/vsphere/virtualmachine.go
      - https://github.com/kubernetes/cloud-provider-vsphere/issues/406
    examples:
      match:
        - 'E0304 08:12:01.412003       1 main.go:10] failed to discover node n1: virtual machine wasn''t found'
      miss:
        - 'I0304 08:12:01.412003       1 main.go:10] Discovered VM using normal UUID format'
