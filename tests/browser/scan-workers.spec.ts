/** Large drops are scanned on several workers. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { lines, stamp, writeTicks } from "./support/generated-logs";
import { cliReport, scenario, scenarioPath } from "./support/programs";

const NAMES = ["a.log", "b.log.gz", "empty.log", "ticks.log", "z.log"];

const beat = (at: number) => `${stamp(at / 100)} INFO beat ${at}`;

function writeFiles(folder: string): string[] {
  writeFileSync(join(folder, "a.log"), scenario("node-not-ready.log"));
  writeFileSync(join(folder, "b.log.gz"), gzipSync(scenario("pods-stuck-creating.log") + lines(400_000, beat)));
  writeFileSync(join(folder, "empty.log"), "");
  writeTicks(join(folder, "ticks.log"), 1_200_000);
  writeFileSync(join(folder, "z.log"), scenario("unknown-failure.log"));
  return NAMES.map((name) => join(folder, name));
}

/** Claims four cores, whatever the machine has. */
const withFourCores = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });

function countWorkers(page: Page): { started: number } {
  const count = { started: 0 };
  page.on("worker", () => {
    count.started += 1;
  });
  return count;
}

test("several workers give the command's report, and the scan workers then end", async ({ app, page, scratch }) => {
  await app.pick("healthy-start.log");
  await (await app.engine()).evaluate(withFourCores);
  await app.button("Start over").click();
  const workers = countWorkers(page);
  expect(await app.pickPaths(writeFiles(scratch))).toEqual(cliReport(scratch, NAMES));
  expect(workers.started).toBe(3);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("an archive and a large document are scanned on several workers too", async ({ app, page, scratch }) => {
  const names = ["pods.json", "ticks.log.gz"];
  const pod = (at: number) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: `web-${at}`, namespace: "shop", uid: `${at}`, annotations: { note: "a few words ".repeat(200) } },
    status: { phase: at === 7000 ? "Failed" : "Running", reason: at === 7000 ? "Evicted" : undefined },
  });
  const items = Array.from({ length: 8000 }, (_, at) => pod(at));
  writeFileSync(join(scratch, "pods.json"), JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 4));
  writeTicks(join(scratch, "ticks.log"), 600_000);
  writeFileSync(join(scratch, "ticks.log.gz"), gzipSync(readFileSync(join(scratch, "ticks.log"))));
  await app.pick("healthy-start.log");
  await (await app.engine()).evaluate(withFourCores);
  for (const name of names) {
    await app.button("Start over").click();
    const workers = countWorkers(page);
    expect(await app.pickPaths([join(scratch, name)])).toEqual(cliReport(scratch, [name]));
    expect(workers.started).toBeGreaterThan(0);
  }
});

test("scan workers scan with the user's rules", async ({ app, page, scratch }) => {
  const rules = join(scratch, "ticks.yaml");
  const rule = "{ id: clock/tick, role: harmless, match: 'tick \\d*00000$', title: A tick, explanation: It ticks. }";
  writeFileSync(rules, `version: 1\nrules: [${rule}]\n`);
  writeTicks(join(scratch, "ticks.log"), 1_200_000);
  await app.pickPaths([scenarioPath("healthy-start.log"), rules]);
  await (await app.engine()).evaluate(withFourCores);
  const workers = countWorkers(page);
  const report = await app.pickPaths([join(scratch, "ticks.log")]);
  expect(report.harmless.find(({ rule }) => rule === "clock/tick")?.count).toBe(12);
  expect(workers.started).toBe(3);
});

test("scan workers that take work and never answer cost nothing but time", async ({ app, page, scratch }) => {
  await app.pick("healthy-start.log");
  await (await app.engine()).evaluate(withFourCores);
  await app.button("Start over").click();
  await page.evaluate(() => {
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply: (post, worker, [request, transfer]) =>
        request.kind === "scan"
          ? request.port.postMessage({ kind: "ready" })
          : Reflect.apply(post, worker, [request, transfer]),
    });
  });
  expect(await app.pickPaths(writeFiles(scratch))).toEqual(cliReport(scratch, NAMES));
});

test("a browser that cannot stream a file into a buffer gives the same report", async ({ app, scratch }) => {
  await app.pick("healthy-start.log");
  await (await app.engine()).evaluate(() => Reflect.deleteProperty(Blob.prototype, "stream"));
  await app.button("Start over").click();
  expect(await app.pickPaths(writeFiles(scratch))).toEqual(cliReport(scratch, NAMES));
});
