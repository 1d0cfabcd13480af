/** The figures that have a target. */

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CLI } from "../support/programs";
import { analyze, type Cost, lnav, race, shown, typical } from "./command";
import { type Bench, generated, sizeOf, tenfold } from "./inputs";
import { inTab } from "./tab";
import { row, time, times } from "./table";

const speed = (peer: Cost, seconds: number) => times(peer.seconds / seconds, "its speed");

/** Gives lnav's cost. */
function besideLnav({ scratch }: Bench, what: string, path: string, target: string): Cost {
  const { cli, peer } = race(scratch, 7, { cli: analyze(path), peer: lnav(path) });
  row(`Command, ${what}`, shown(cli), `lnav: ${shown(peer)}`, speed(peer, cli.seconds), target);
  return peer;
}

async function pageSeconds(url: string, path: string, runs: number): Promise<number> {
  const loads = [];
  while (loads.length < runs) loads.push({ seconds: await inTab(url, (tab) => tab.load(path)) });
  return typical(loads).seconds;
}

export async function largeLogs(bench: Bench): Promise<void> {
  const { scratch, url, corpus, controlPlane } = bench;
  const peer = besideLnav(bench, `a journal of ${sizeOf(corpus)}`, corpus, "3 ×, in no more memory");
  besideLnav(bench, `a control plane's ${sizeOf(controlPlane)}`, controlPlane, "2.5 ×, in no more memory");
  const inPage = async (path: string, runs: number, peer: Cost, target: string) => {
    const seconds = await pageSeconds(url, path, runs);
    row(`Page, ${sizeOf(path)}`, time(seconds), `lnav: ${time(peer.seconds)}`, speed(peer, seconds), target);
  };
  await inPage(corpus, 3, peer, "0.8 ×");
  const large = tenfold(bench);
  await inPage(large, 1, race(scratch, 3, { peer: lnav(large) }).peer, "1.2 ×");
  rmSync(large);
}

export function bundlesAndDistinctLines(bench: Bench): void {
  for (const path of bench.bundles) besideLnav(bench, `the bundle ${basename(path)}`, path, "1 ×");
  for (const shape of ["distinct lines", "distinct errors"] as const) {
    const path = generated(bench.scratch, bench.size, shape);
    besideLnav(bench, `${sizeOf(path)} of ${shape}`, path, "1 ×");
  }
}

export async function smallInputs({ scratch, url, paste, snapshot }: Bench): Promise<void> {
  for (const [what, path] of Object.entries({ "100 lines": paste, "a snapshot": snapshot })) {
    const { cli, peer } = race(scratch, 21, { cli: analyze(path), peer: lnav(path) });
    const ratio = times(cli.seconds / peer.seconds, "its time");
    row(`Command, ${what}`, time(cli.seconds), `lnav: ${time(peer.seconds)}`, ratio, "at most 0.5 ×");
    row(`Page, ${what}`, time(await pageSeconds(url, path, 3)), "", "", "no wait that one notices");
  }
}

export function pastLimit({ scratch }: Bench): void {
  const path = join(scratch, "endless.gz");
  writeFileSync(path, Buffer.concat(Array(500).fill(gzipSync("error\n".repeat(1e6)))));
  const start = performance.now();
  const report = execFileSync(CLI, analyze(path).slice(1), { encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (!report.includes("limit of")) throw new Error("The report names no limit.");
  row(`Command, refusing ${sizeOf(path)} of endless short lines`, time(seconds), "", "", "at most 10 s");
}
