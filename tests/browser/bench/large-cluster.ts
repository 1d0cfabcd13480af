/** The figures of Kubernetes' largest cluster, and of how time and memory grow with each of its parts. */

import { execFileSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type ClusterSize, LARGEST, writeCluster } from "./cluster";
import { analyze, type Cost, race, shown } from "./command";
import { type Bench, MEGABYTE } from "./inputs";
import { inTab } from "./tab";
import { row, time, times } from "./table";

const SMALL: ClusterSize = { ...LARGEST, nodes: 50, pods: 1500, services: 100, events: 500 };
const HALF_BROKEN = { broken: 0.5, nodes: LARGEST.nodes };

/** What is the same in both clusters, and what is ten times as much in the second. */
const AXES: Record<string, [Partial<ClusterSize>, (keyof ClusterSize)[]]> = {
  "the cluster": [{}, ["nodes", "pods", "services", "events"]],
  "the pods, half of them broken": [HALF_BROKEN, ["pods"]],
  "the Services": [{ pods: 15_000, services: 150 }, ["services"]],
  "the events": [{ events: 15_000, broken: 0.5 }, ["events"]],
  "the files": [{ pods: 30_000, logFiles: 2000 }, ["logFiles"]],
  "the failing calls": [{ logFiles: 1000, callsInFile: 100 }, ["callsInFile"]],
};

export async function largestCluster({ scratch, url }: Bench): Promise<void> {
  const folder = join(scratch, "cluster");
  for (const form of ["indented JSON", "JSON on one line"] as const) {
    const files = writeCluster(folder, LARGEST, form);
    execFileSync("sync");
    const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / MEGABYTE;
    const what = `5,000 nodes and 150,000 pods as ${form}, ${megabytes.toFixed(0)} MB`;
    const { cli, jq } = race(scratch, 3, { cli: analyze(...files), jq: ["jq", "length", ...files] });
    const ratios = `${times(cli.seconds / jq.seconds, "its time")}, ${times(cli.megabytes / megabytes, "the size")}`;
    row(`Command, ${what}`, shown(cli), `jq: ${shown(jq)}`, ratios, "at most 1 ×, and 1 ×");
    await inTab(url, async (tab) => {
      const seconds = await tab.load(folder);
      const cost = { seconds, megabytes: await tab.peakMegabytes() };
      await tab.app.tab("Log").click();
      row(`Page, ${what}`, shown(cost), `jq: ${time(jq.seconds)}`, await tab.viewBothEnds(), "stays usable");
    });
    rmSync(folder, { recursive: true });
  }
}

export function tenTimesEachPart({ scratch }: Bench): void {
  const [small, large] = [join(scratch, "small"), join(scratch, "large")];
  for (const [what, [shared, grown]] of Object.entries(AXES)) {
    const size = { ...SMALL, ...shared };
    writeCluster(small, size, "JSON on one line");
    writeCluster(
      large,
      { ...size, ...Object.fromEntries(grown.map((key) => [key, 10 * size[key]])) },
      "JSON on one line",
    );
    const { once, tenfold } = race(scratch, 3, { once: analyze(small), tenfold: analyze(large) });
    const ratio = (key: keyof Cost, name: string) => times(tenfold[key] / once[key], name);
    const ratios = `${ratio("seconds", "the time")}, ${ratio("megabytes", "the memory")}`;
    row(`Command, ten times ${what}`, shown(tenfold), shown(once), ratios, "at most 12 ×");
    for (const folder of [small, large]) rmSync(folder, { recursive: true });
  }
}
