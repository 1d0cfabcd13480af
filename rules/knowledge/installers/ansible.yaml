# Ansible itself, and the playbooks of Kubespray and kubeasz.
version: 1
rules:
  - id: ansible/python-missing
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'FAILED!(?s:.*)/python[\d.]*: (?:not found|No such file or directory|command not found)'
      - 'The module failed to execute correctly, you probably need to set the interpreter'
    title: Ansible finds no Python on the node
    explanation: >-
      Ansible runs its modules with a Python interpreter on each node, and there is none at the path that it uses. Newer
      distributions install only `python3`, and minimal images have no Python at all.
    fix:
      - Check with `ls /usr/bin/python*` on the node.
      - Install python3 if it is missing, and set `ansible_python_interpreter=/usr/bin/python3` in the inventory.
      - Confirm with `ansible all -m ping`.
    next:
      - { command: ls -l /usr/bin/python*, where: "{node|the affected node}", why: Shows which interpreters exist. }
    sources:
      - https://github.com/kubernetes-sigs/kubespray/issues/3242
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/plugins/action/__init__.py
    examples:
      match:
        - 'fatal: [node2]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 10.20.0.22 closed.", "module_stdout": "/bin/sh: 1: /usr/bin/python: not found", "msg": "MODULE FAILURE", "rc": 127}'
      miss:
        - 'ok: [node2] => {"ansible_facts": {"discovered_interpreter_python": "/usr/bin/python3"}}'

  - id: ansible/python-too-old
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'SyntaxError: future feature annotations is not defined'
      - 'ansible-core requires a minimum of Python'
    title: The node's Python is too old for this Ansible
    explanation: >-
      ansible-core 2.17 and later need Python 3.7 or newer on the nodes that they manage. CentOS 7, RHEL 8 and their
      relatives ship an older version, so modules fail as they load.
    fix:
      - Compare `python3 --version` on the node with `ansible --version`.
      - Use ansible-core 2.16 with a playbook release that supports it, or install a newer Python and set `ansible_python_interpreter`.
    next:
      - { command: ansible --version, where: the machine that runs the installer, why: Shows the ansible-core version. }
    sources:
      - https://github.com/ansible/ansible/issues/82068
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/module_utils/basic.py
    examples:
      match:
        - 'fatal: [node1]: FAILED! => {"changed": false, "module_stdout": "SyntaxError: future feature annotations is not defined", "msg": "MODULE FAILURE"}'
      miss:
        - 'ansible [core 2.17.4]'

  - id: ansible/library-missing
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'Failed to import the required Python library \((?<library>[\w.-]+)\)'
      - 'Python (?<library>netaddr) is not present'
      - 'python bindings \((?<library>libselinux-python)\) aren''t installed'
      - 'you must install the (?<library>sshpass) program'
      - 'filter requires python.s (?<library>netaddr)'
      - 'You need to install \W{0,2}(?<library>jmespath)'
      - 'need ''(?<library>ansible)'', try: '
    title: Ansible needs {library}, which is not installed
    explanation: >-
      The task depends on `{library}`, and it is missing on the machine that runs the task. Often it was installed for a
      different Python from the one that Ansible uses.
    fix:
      - See which Python Ansible uses with `ansible --version`.
      - Install the package for that interpreter. For Kubespray, run `pip install -r requirements.txt` in a virtual environment.
    next:
      - { command: ansible --version, where: the machine that runs the installer, why: Shows Ansible's Python and module paths. }
    sources:
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/module_utils/basic.py
      - https://github.com/kubernetes-sigs/kubespray/blob/master/playbooks/ansible_version.yml
      - https://github.com/kubernetes-sigs/kubespray/issues/7915
      - https://github.com/ansible/ansible/blob/stable-2.9/lib/ansible/plugins/filter/ipaddr.py
      - https://github.com/ansible/ansible/blob/stable-2.9/lib/ansible/plugins/filter/json_query.py
      - https://github.com/easzlab/kubeasz/issues/1295
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/plugins/connection/ssh.py
    examples:
      match:
        - 'fatal: [node1]: FAILED! => {"changed": false, "msg": "Aborting, target uses selinux but python bindings (libselinux-python) aren''t installed!"}'
        - 'fatal: [node-2]: FAILED! => {"changed": false, "msg": "The ipaddr filter requires python''s netaddr be installed on the ansible controller"}'
      miss:
        - 'TASK [Check that python netaddr is installed]'

  - id: ansible/role-missing
    role: cause
    causes: install.failing
    persists: true
    match: 'the role ''(?<name>[\w./-]+)'' was not found in'
    title: Ansible cannot find the role {name}
    explanation: >-
      The role is not under any of the paths that the message lists. The requirements were not installed, or the
      playbook was run from another directory, so its ansible.cfg and `roles_path` were not read.
    fix:
      - Run `ansible-galaxy install -r requirements.yml`, and start the playbook from the project's root.
    next: [{ command: ansible-config dump --only-changed, where: the machine that runs Ansible, why: Shows the configuration in use. }]
    sources: [https://github.com/ansible/ansible/blob/HEAD/lib/ansible/playbook/role/definition.py]
    examples:
      match:
        - 'ERROR! the role ''etcd'' was not found in /srv/site/roles:/etc/ansible/roles'
      miss:
        - 'TASK [etcd : Install]'

  - id: ansible/version-mismatch
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'Ansible must be between \S+ and'
      - 'couldn''t resolve module/action'
      - 'module \(kube\) is missing interpreter line'
    title: The Ansible installation does not fit the playbook
    explanation: >-
      The playbook needs another Ansible version, or a module or collection that this installation cannot load. A
      distribution's own Ansible package is often too old or too new, and a checkout made from a zip file or on Windows
      loses the links to the playbook's modules.
    fix:
      - Compare `ansible --version` with the playbook's requirements.txt.
      - Clone the playbook with git, and run `pip install -r requirements.txt` in a fresh virtual environment.
      - Run it from the top of the checkout so that its ansible.cfg applies.
    next:
      - { command: ansible --version; ansible-galaxy collection list, where: the machine that runs the installer, why: Shows the version and the installed collections. }
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/playbooks/ansible_version.yml
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/parsing/mod_args.py
      - https://github.com/kubernetes-sigs/kubespray/issues/10104
    examples:
      match:
        - 'ERROR! couldn''t resolve module/action ''ansible.posix.sysctl''. This often indicates a misspelling, missing collection, or incorrect module path.'
      miss:
        - 'TASK [Check 2.16.4 <= Ansible version < 2.17.0]'

  - id: kubespray/ip-not-local
    role: cause
    causes: install.failing
    persists: true
    match:
      - 'ip in ansible_all_ipv4_addresses'
      - 'IPv4: .* do not contain '''
    title: A node's ip in the inventory is not one of its own addresses
    explanation: >-
      Kubespray binds etcd and the kubelet to the `ip` variable, so it must be on one of the node's interfaces. A public
      or floating address that the cloud maps by NAT is not.
    fix:
      - List the node's addresses with `ip -br address`.
      - Set `ip` to the private address, and keep the public one in `ansible_host`.
    next:
      - { command: ip -br address, where: "{node|the affected node}", why: Shows the addresses that the node really has. }
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/master/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml]
    examples:
      match:
        - 'fatal: [node1]: FAILED! => {"changed": false, "evaluated_to": false, "msg": "IPv4: ''[''10.20.0.21'']'' and IPv6: ''[]'' do not contain ''203.0.113.7''"}'
      miss:
        - 'TASK [kubernetes/preinstall : Stop if ip var does not match local ips]'

  - id: kubespray/precondition-failed
    role: cause
    causes: install.failing
    persists: true
    match:
      - '"?assertion"?[:=] ?"?(?<check>[^"\n]*(?:memtotal_mb|groups\.|groups\[|kube_\w+|ansible_\w+)[^"\n]*)'
      - 'The current release of Kubespray only support newer version'
      - 'is not a known OS'
      - '"assertion": "(?<check>[^"\n]+)'
    except: 'ip in ansible_all_ipv4_addresses|Ansible must be between|do not contain '''
    title: The inventory or a node fails one of the playbook's checks
    explanation: >-
      Before it installs anything, the playbook asserts that the setup is supported, and one assertion is false[[:
      `{check}`]]. Such checks cover inventory variables that contradict each other, memory, the operating system, host
      names, versions, subnets and the number of etcd members.
    fix:
      - Read the name of the failed task, which states the requirement.
      - Change that inventory value or node, and run the playbook again.
    next:
      - { command: ansible-inventory -i INVENTORY --graph --vars, where: the machine that runs the installer, why: Shows the values that the check saw. }
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/validate_inventory/tasks/main.yml
      - https://github.com/ansible/ansible/blob/HEAD/lib/ansible/plugins/action/assert.py
    examples:
      match:
        - 'fatal: [node1]: FAILED! => {"assertion": "ansible_memtotal_mb >= minimal_master_memory_mb", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}'
      miss:
        - 'ok: [node1] => {"changed": false, "msg": "All assertions passed"}'

  - id: kubeasz/kubelet-wait
    role: symptom
    shows: kubelet.down
    persists: true
    match:
      - 'FAILED - RETRYING: .*轮询等待kubelet启动 \(1 retries left'
      - 'FAILED!(?s:.*)systemctl (?:is-active|status) kubelet'
      - 'Unable to (?:re)?start service kubelet'
    title: The kubelet does not stay up after the playbook starts it
    explanation: >-
      The playbook polled the kubelet service until its retries ran out. A state of `activating` means that it exits and
      systemd keeps restarting it. The reason is in the kubelet's journal, often a runtime that does not suit this
      Kubernetes version, a cgroup problem or swap.
    fix:
      - Read the kubelet's log on the failed node, mend its last error, and run the step again.
    next:
      - kubelet-log
    sources:
      - https://github.com/easzlab/kubeasz/issues/1476
      - https://github.com/easzlab/kubeasz/issues/210
      - https://github.com/easzlab/kubeasz/blob/master/roles/kube-node/tasks/main.yml
    examples:
      match:
        - 'FAILED - RETRYING: [10.20.0.22]: 轮询等待kubelet启动 (1 retries left).'
        - 'fatal: [10.20.0.22]: FAILED! => {"attempts": 4, "changed": true, "cmd": "systemctl is-active kubelet.service", "msg": "non-zero return code", "rc": 3, "stdout": "activating"}'
      miss:
        - 'FAILED - RETRYING: [10.20.0.22]: 轮询等待kubelet启动 (4 retries left).'

  - id: kubeasz/apiserver-wait
    role: symptom
    shows: apiserver.down
    persists: true
    match:
      - 'FAILED - RETRYING: .*等待(?:kube-apiserver启动|master服务启动完成) \(1 retries left'
      - 'FAILED!(?s:.*)systemctl (?:is-active|status) kube-apiserver'
      - 'Unable to (?:re)?start service kube-apiserver'
    title: The API server does not come up after the playbook starts it
    explanation: >-
      The playbook waited for kube-apiserver, which runs as a systemd service here, and gave up. Most often it cannot
      reach etcd, rejects a flag of another version, or the inventory gives the wrong master or load balancer address.
    fix:
      - Check that etcd is healthy, then read the API server's journal for the error before each exit.
    next:
      - { command: journalctl -u kube-apiserver -n 200 --no-pager, where: a control-plane node, why: The API server's own log. }
    sources:
      - https://github.com/easzlab/kubeasz/issues/563
      - https://github.com/easzlab/kubeasz/blob/master/roles/kube-master/tasks/main.yml
    examples:
      match:
        - 'FAILED - RETRYING: [10.20.0.21]: 轮询等待kube-apiserver启动 (1 retries left).'
      miss:
        - 'TASK [kube-master : 轮询等待kube-apiserver启动]'

  - id: kubeasz/network-plugin-wait
    role: symptom
    shows: cni.agent-down
    persists: true
    match:
      - 'FAILED - RETRYING: .*轮询等待(?:calico-node|flannel|cilium-node|kube-ovn|kube-router) ?运行.*\(1 retries left'
      - 'FAILED!(?s:.*)kubectl get pod .*grep ''(?:calico-node|flannel|cilium|kube-ovn\S*|kube-router)'''
    title: The network plugin's pod does not reach Running
    explanation: >-
      kubeasz polled the plugin's pod on each node until its retries ran out, and may have carried on without it. The pod
      is usually waiting for an image from the local registry, or crashing because it cannot reach the API server or etcd.
    fix:
      - Find the pod on the failed node, and read its events and its log.
    next:
      - cni-pods
      - recent-events
    sources:
      - https://github.com/easzlab/kubeasz/issues/1460
      - https://github.com/easzlab/kubeasz/issues/430
    examples:
      match:
        - 'FAILED - RETRYING: [10.20.0.22]: 轮询等待calico-node 运行 (1 retries left).'
      miss:
        - 'FAILED - RETRYING: [10.20.0.22]: 轮询等待calico-node 运行 (14 retries left).'

  - id: kubeasz/runtime-wait
    role: symptom
    shows: runtime.down
    persists: true
    match:
      - 'FAILED - RETRYING: .*轮询等待(?:docker|containerd)服务运行 \(1 retries left'
      - 'FAILED!(?s:.*)systemctl (?:is-active|status) (?:docker|containerd)'
      - 'Unable to (?:re)?start service (?:docker|containerd|crio)'
    title: The container runtime does not stay up after the playbook starts it
    explanation: >-
      The playbook could not get the runtime's service to stay active. Its journal says why, often a configuration file
      that it rejects or the remains of another installation.
    fix:
      - Read the runtime's log on the failed node, mend its last error, and run the step again.
    next:
      - { command: journalctl -u containerd -u docker -u crio -n 200 --no-pager, where: "{node|the affected node}", why: The runtime's own log. }
    sources:
      - https://github.com/easzlab/kubeasz/issues/1316
      - https://github.com/easzlab/kubeasz/blob/master/roles/containerd/tasks/main.yml
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/modules/systemd_service.py
    examples:
      match:
        - 'FAILED - RETRYING: [10.20.0.22]: 轮询等待containerd服务运行 (1 retries left).'
      miss:
        - 'TASK [containerd : 轮询等待containerd服务运行]'

  - id: installer/etcd-not-healthy
    role: symptom
    shows: etcd.unavailable
    persists: true
    match:
      - 'etcd health check failed: Failed to exec command'
      - 'ERROR ExternalEtcdVersion\]: .*(?:refused|timeout|deadline)'
      - 'FAILED - RETRYING: .*(?:etcd cluster is healthy|以轮询的方式等待服务同步完成).*\(1 retries left'
      - 'FAILED!(?s:.*)systemctl (?:is-active|status) etcd'
      - 'Unable to (?:re)?start service etcd'
      - 'hosts \[[^\]]*\] failed to report healthy'
    except: 'x509: '
    title: etcd does not become healthy during the installation
    explanation: >-
      The installer started etcd and its health check kept failing. Members need each other on ports 2379 and 2380, so a
      firewall is the usual reason. Others are a node address that is not local, clocks that differ, and data or
      certificates left by an earlier attempt.
    fix:
      - Read etcd's log on each member.
      - Check that the members reach each other on both ports and agree on the time.
    next:
      - { command: journalctl -u etcd -n 200 --no-pager, where: each etcd node, why: "etcd's own log. Under RKE, use docker logs etcd." }
    sources:
      - https://github.com/kubesphere/kubekey/blob/v3.1.7/cmd/kk/pkg/etcd/tasks.go
      - https://github.com/kubesphere/kubekey/issues/2431
      - https://github.com/rancher/rke/blob/release/v1.6/services/etcd.go
      - https://github.com/easzlab/kubeasz/blob/master/roles/etcd/tasks/main.yml
    examples:
      match:
        - 'failed: [node1] [AllETCDNodeHealthCheck] exec failed after 20 retries: etcd health check failed: Failed to exec command: sudo -E /bin/bash -c "/usr/local/bin/etcdctl cluster-health"'
      miss:
        - '10:02:41 UTC [ETCDConfigureModule] Health check on all etcd'

  - id: ansible/task-retrying
    role: symptom
    depth: wrapper
    shows: install.failing
    persists: true
    match: 'FAILED - RETRYING: (?:\[[^\]]+\]: )?(?<task>.+) \(\d+ retries left\)'
    with:
      - { match: '^(?:ok|changed): \[', is: never-after }
    title: A playbook task is using up its retries
    explanation: >-
      Ansible repeats the task "{task}" until a condition holds, and it has not held so far. The retry lines carry no
      reason. That is in the task's final result, or in the log of the service that it waits for.
    fix:
      - Read the `fatal` result that follows the retries, and run the task's command by hand on that node.
    next:
      - { command: journalctl -p warning -n 200 --no-pager, where: "{node|the affected node}", why: Shows which service failed while the task waited. }
    sources: [https://github.com/easzlab/kubeasz/issues/391]
    examples:
      match:
        - 'FAILED - RETRYING: [node1]: Wait for the registry to answer (1 retries left).'
      miss:
        - 'TASK [Wait for the registry to answer]'

  - id: ansible/task-failed
    role: symptom
    depth: wrapper
    shows: install.failing
    persists: true
    match:
      - '\[(?<host>[^\] ]+)[^\]]*\]: (?:FAILED|UNREACHABLE)! =>'
      - '^failed: \[(?<host>[^\] ]+)[^\]]*\] \(item='
      - '(?<host>[\w.-]+) +: ok=\d+ +changed=\d+ +unreachable=(?:[1-9]|0 +failed=[1-9])'
    with:
      - { match: '\.\.\.ignoring', is: never-after }
    title: An Ansible task fails on {host}
    explanation: >-
      The play stops for this host at the failed task. The reason is in the result's `msg` or `stderr`. Where that says
      only that a service did not start or a command timed out, it is in that service's log on the node.
    fix:
      - Run the task's command by hand on the node, or the playbook again with `-vvv`.
      - If the output is censored by `no_log`, Kubespray shows it with `-e unsafe_show_logs=true`. That prints secrets too.
    next:
      - { command: journalctl -p warning -n 200 --no-pager, where: "{host}", why: Shows what failed on the node at that time. }
    sources:
      - https://github.com/ansible/ansible/blob/devel/lib/ansible/executor/task_result.py
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/download/tasks/download_file.yml
      - https://github.com/kubernetes-sigs/kubespray/issues/3289
    examples:
      match:
        - 'fatal: [node1]: FAILED! => {"attempts": 4, "censored": "the output has been hidden due to the fact that ''no_log: true'' was specified for this result"}'
        - 'failed: [node-2] (item=kubelet) => {"changed": false, "item": "kubelet", "msg": "non-zero return code", "rc": 1}'
        - 'node-2 : ok=27   changed=7    unreachable=0    failed=1'
      miss:
        - 'changed: [node1] => {"changed": true}'
