/** Writes a cluster as `kubectl get --all-namespaces` prints it. The same size always gives the same files. */

import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { address, NOW, objectsOf, type Pod, type Workload } from "./cluster-objects";

export interface ClusterSize {
  nodes: number;
  pods: number;
  services: number;
  events: number;
  /** The share of the workloads that crash or wait for a node. */
  broken: number;
  /** Each is a pod's, whose calls to one dead Service fail. */
  logFiles: number;
  callsInFile: number;
}

/** The most that Kubernetes supports. */
export const LARGEST: ClusterSize = {
  nodes: 5000,
  pods: 150_000,
  services: 10_000,
  events: 50_000,
  broken: 0.01,
  logFiles: 0,
  callsInFile: 10,
};

const REPLICAS = 10;
const WORKLOADS_IN_NAMESPACE = 100;

/** Park and Miller's generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** What comes before a list's items, between them and after them, and how each is written. */
const FORMS = {
  "indented JSON": {
    around: ['{\n    "apiVersion": "v1",\n    "items": [', ",", '\n    ],\n    "kind": "List"\n}\n'],
    item: (object: object) => `\n${JSON.stringify(object, null, 4)}`.replaceAll("\n", "\n        "),
  },
  "JSON on one line": {
    around: ['{"apiVersion":"v1","items":[', ",", '],"kind":"List"}\n'],
    item: (object: object) => JSON.stringify(object),
  },
  YAML: {
    around: ["apiVersion: v1\nitems:\n", "", "kind: List\n"],
    item: (object: object) => stringify([object], { version: "1.1", indentSeq: false, aliasDuplicateObjects: false }),
  },
} as const;

export type Form = keyof typeof FORMS;

/** Item by item: the whole list is too long for a string. */
function writeList<T>(path: string, form: Form, items: T[], object: (item: T, index: number) => object): void {
  const [head, between, tail] = FORMS[form].around;
  const file = openSync(path, "w");
  writeSync(file, head);
  items.forEach((item, index) => {
    writeSync(file, (index > 0 ? between : "") + FORMS[form].item(object(item, index)));
  });
  writeSync(file, tail);
  closeSync(file);
}

function writeLogs(folder: string, pods: Pod[], calls: number): void {
  const failure = `${NOW} ERROR request failed: dial tcp ${address(96, 10)}:80: connect: connection refused\n`;
  for (const { workload, name } of pods) {
    const path = join(folder, workload.namespace, name);
    mkdirSync(path, { recursive: true });
    writeFileSync(join(path, "logs.txt"), failure.repeat(calls));
  }
}

/** Gives the lists' paths. */
export function writeCluster(folder: string, size: ClusterSize, form: Form): string[] {
  const random = seeded(1);
  const word = (letters: string, length: number) =>
    Array.from({ length }, () => letters[Math.floor(random() * letters.length)]).join("");
  const generated = (length: number) => word("bcdfghjklmnpqrstvwxz2456789", length);
  const namespaceOf = (index: number) => `team-${Math.floor(index / WORKLOADS_IN_NAMESPACE)}`;

  const workloads = Array.from({ length: size.pods / REPLICAS }, (_, index): Workload => {
    const [luck, callee] = [random(), Math.floor(random() * Math.min(index, size.services))];
    const fault = index % 2 === 0 ? "crashing" : "pending";
    return {
      name: `app-${index}`,
      namespace: namespaceOf(index),
      hash: generated(10),
      replicas: REPLICAS,
      // The first, whose luck is the seed's, is the dead Service's.
      state: luck < size.broken ? fault : "healthy",
      calls: `app-${callee}.${namespaceOf(callee)}.svc:80`,
    };
  });
  const pods = workloads
    .flatMap((workload) => Array<Workload>(REPLICAS).fill(workload))
    .map((workload, index): Pod => {
      const name = `${workload.name}-${workload.hash}-${generated(5)}`;
      return { workload, name, index, node: index % size.nodes };
    });
  const spread = (count: number, among: Pod[]) =>
    Array.from({ length: count }, (_, index) => among[Math.floor((index * among.length) / count)] as Pod);

  mkdirSync(folder, { recursive: true });
  const running = pods.filter(({ workload }) => workload.state !== "pending");
  writeLogs(folder, spread(size.logFiles, running), size.callsInFile);
  const objects = objectsOf(size.nodes, (digits) => word("0123456789abcdef", digits));
  const list = <T>(name: string, items: T[], object: (item: T, index: number) => object) => {
    const path = join(folder, `${name}.${form === "YAML" ? "yaml" : "json"}`);
    writeList(path, form, items, object);
    return path;
  };
  return [
    list("nodes", [...Array(size.nodes).keys()], objects.node),
    list("deployments", workloads, objects.deployment),
    list("replicasets", workloads, objects.replicaSet),
    list("services", workloads.slice(0, size.services), objects.service),
    list("pods", pods, objects.pod),
    list("events", spread(size.events, pods), objects.event),
  ];
}
