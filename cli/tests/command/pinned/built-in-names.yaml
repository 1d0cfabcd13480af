# The built-in conditions, commands and facts that users' rule files may name. Add to them; remove none.
version: 1
conditions:
  - id: pinned.names
    title: every name is known
    scope: cluster
    leads_to: [
      aggregated-api.unavailable, api.missing, apiserver.down, apiserver.slow, apiserver.unreachable, apiserver.unready,
      app.failing, auth.forbidden, auth.rejected, cache.unsynced, certificate.invalid, certificate.not-issued,
      cloud.failing, cni.agent-down, cni.failing, cni.no-addresses, cni.node-unprepared, cni.unconfigured,
      container.start-failing, controllers.down, csr.unapproved, dependency.unreachable, device.unavailable,
      dns.failing, edge.cloud-unreachable, edge.hub-down, edge.tunnel-down, etcd.no-quorum, etcd.peer-rejected,
      etcd.peer-unreachable, etcd.read-only, etcd.slow, etcd.unavailable, host.clock-wrong, host.disk-failing,
      host.disk-full, host.disk-slow, host.dns-failing, host.limit-reached, host.network-failing, host.out-of-memory,
      host.overloaded, host.unprepared, image.pull-failing, ingress.failing, install.failing, kubelet.down,
      kubelet.unreachable, leader.lost, lease.failing, load-balancer.failing, mesh.failing, metrics.unavailable,
      namespace.stuck, node.no-pod-cidr, node.not-ready, node.pressure, node.unregistered, pod-network.broken,
      pod.crashing, pod.evicted, pod.killed, pod.not-starting, pod.pending, pod.stuck-terminating, pod.unready,
      pod.unschedulable, process.exiting, proxy.failing, registry.unreachable, request.refused, runtime.down,
      runtime.slow, sandbox.failing, scheduler.down, service.unreachable, storage.backend-down, tls.rejected,
      volume.attach-failing, volume.mount-failing, volume.provision-failing, webhook.failing, workload.incomplete
      ]
    next: [
      apiserver-checks, apiserver-log, calico-addresses, calico-node-describe, calico-node-log, calico-pools,
      certificate-expiry, cilium-log, cni-files, cni-log, cni-pods, controller-manager-log, corefile, csi-pods,
      csr-list, describe-claims, describe-node, describe-pod, disk-latency, disk-usage, dns-log, etcd-log, etcd-members,
      flannel-log, ingress-list, ingress-nginx-log, kernel-log, kubelet-log, kubernetes-endpoints, more-context,
      node-list, node-pod-cidrs, pod-list, pod-log, pod-log-previous, proxy-log, pull-image, recent-events, runtime-log,
      scheduler-log, unit-log, vpc-cni-log, webhook-list
      ]
commands:
  pinned-facts:
    - command: "true"
      why: Names every fact.
      when: [
        aks, aws-vpc-cni, calico, cilium, containerd, crio, docker, docker-desktop, eks, etcd, flannel, gke, istio, k0s,
        k3s, kernel, kind, kube-ovn, kubeadm, kubeasz, kubeedge, kubekey, kubernetes, kubespray, microk8s, minikube,
        multus, openshift, openyurt, rke, rke2, sealos, talos, weave
        ]
