/** The examples on the empty page. They are the browser tests' scenarios, so each is known to work. */

import tables from "../../tests/scenarios/around-scales/get/all.txt?raw";
import etcd from "../../tests/scenarios/expired-certificate/etcd.log?raw";
import apiserver from "../../tests/scenarios/expired-certificate/kube-apiserver.log?raw";
import kubelet from "../../tests/scenarios/expired-certificate/kubelet.log?raw";
import swap from "../../tests/scenarios/node-not-ready.log?raw";
import pod from "../../tests/scenarios/pod-object.yaml?raw";
import sandboxes from "../../tests/scenarios/pods-stuck-creating.log?raw";
import description from "../../tests/scenarios/wrong-probe-port/describe/pods.txt?raw";

export const EXAMPLES = [
  {
    title: "The control plane is down",
    logs: [
      { name: "etcd.log", text: etcd },
      { name: "kube-apiserver.log", text: apiserver },
      { name: "kubelet.log", text: kubelet },
    ],
  },
  { title: "A node is NotReady after a reboot", logs: [{ name: "node-not-ready.log", text: swap }] },
  { title: "Pods are stuck in ContainerCreating", logs: [{ name: "pods-stuck-creating.log", text: sandboxes }] },
];

/** What the engine warms up on: logs, and each form of kubectl's output. */
export const SAMPLES = [
  ...EXAMPLES.flatMap(({ logs }) => logs),
  ...Object.entries({ tables, description, pod }).map(([name, text]) => ({ name, text })),
];
