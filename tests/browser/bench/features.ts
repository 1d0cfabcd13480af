/** Each feature through each interface, on a small input and on large ones. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GitHub } from "../../../action/test/github.ts";
import { runAction } from "../../../action/test/runner.ts";
import { FORMATS, openExports, preview } from "../support/exports";
import { CLI, ROOT } from "../support/programs";
import { LARGEST, writeCluster } from "./cluster";
import { race } from "./command";
import { type Bench, sizeOf } from "./inputs";
import { inTab } from "./tab";
import { header, row, time } from "./table";

interface Input {
  path: string;
  /** A pod to ask about. */
  pod: { namespace: string; name: string };
}

/** Seconds, by feature. */
type Times = Record<string, number>;

function archive(scratch: string, path: string): string {
  if (path.endsWith(".tar.gz")) return path;
  const packed = join(scratch, `${basename(path)}.tar.gz`);
  execFileSync("tar", ["-czhf", packed, "-C", dirname(path), basename(path)]);
  return packed;
}

function withPod(path: string): Input {
  const lines = execFileSync(CLI, ["objects", path], { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 })
    .trim()
    .split("\n");
  const pod = lines.map((line) => JSON.parse(line)).find(({ kind, namespace }) => kind === "Pod" && namespace);
  if (!pod) throw new Error(`${path} names no pod to ask about.`);
  return { path, pod };
}

/** Runs each once. */
function once(scratch: string, commands: Record<string, string[]>): Times {
  return Object.fromEntries(Object.entries(race(scratch, 1, commands)).map(([name, { seconds }]) => [name, seconds]));
}

function command({ scratch }: Bench, { path, pod }: Input): Times {
  const formats = ["text", "json", "markdown", "brief", "jira", "html", "link"];
  return once(scratch, {
    ...Object.fromEntries(
      formats.map((format) => [`analyze, as ${format}`, [CLI, "analyze", "--format", format, path]]),
    ),
    why: [CLI, "why", `pod/${pod.name}`, "-n", pod.namespace, path],
    "diff, with itself": [CLI, "diff", path, path],
    ...Object.fromEntries(["objects", "records", "redact", "timeline"].map((name) => [name, [CLI, name, path]])),
  });
}

/** Each call has a new Node, as a script would. */
function npmPackage({ scratch }: Bench, { path, pod }: Input): Times {
  const files = execFileSync("find", ["-L", path, "-type", "f"], { encoding: "utf8" }).trim().split("\n");
  const script = (call: string) => [
    process.execPath,
    "--input-type=module",
    "--eval",
    `import { readFileSync } from "node:fs";
    import * as firstfault from ${JSON.stringify(join(ROOT, "web/lib/node.js"))};
    const logs = ${JSON.stringify(files)}.map((name) => ({ name, content: readFileSync(name) }));
    await firstfault.${call};`,
  ];
  return once(scratch, {
    analyze: script("analyze(logs)"),
    "analyzeForPosting, render": script('render(await firstfault.analyzeForPosting(logs), "markdown")'),
    why: script(`why(${JSON.stringify(`pod/${pod.name}`)}, logs, ${JSON.stringify({ namespace: pod.namespace })})`),
    "diff, with itself": script("diff(logs, logs)"),
    redact: script("redact(logs)"),
    timeline: script("timeline(logs)"),
  });
}

async function action({ scratch }: Bench, { path }: Input): Promise<Times> {
  const github = await new GitHub().start();
  try {
    github.body = github.attach("logs.tar.gz", { status: 200, body: readFileSync(archive(scratch, path)) });
    const start = performance.now();
    const { failed, log } = await runAction(github);
    if (failed || log.includes("::warning::")) throw new Error(log);
    return { "an attached tar.gz": (performance.now() - start) / 1000 };
  } finally {
    github.stop();
  }
}

function page({ url }: Bench, { path }: Input): Promise<Times> {
  return inTab(url, async (tab) => {
    const { app } = tab;
    const times: Times = { "drop to answer": await tab.load(path) };
    const step = async (name: string, act: () => Promise<unknown>) => {
      times[name] = await tab.time(act);
    };
    await app.tab("Log").click();
    await step("search", () => app.page.getByRole("searchbox").fill("ready"));
    await step("patterns", () => app.tab("Patterns").click());

    await openExports(app.page);
    await preview(app.page, "JSON");
    for (const format of [...FORMATS, "Timeline"]) await step(`export: ${format}`, () => preview(app.page, format));
    await app.page.keyboard.press("Escape");

    // Logs alone have none.
    if (await app.tab("Cluster").isVisible()) {
      await step("cluster view", () => app.tab("Cluster").click());
      await step("… search it", () => app.page.getByRole("searchbox").fill("e"));
      const object = app.page.getByRole("tree", { name: "Objects" }).getByRole("treeitem").nth(1);
      await step("… answer for one object", () => object.click());
    }

    await app.button("Add a run that worked").click();
    await step("compare, with itself", () => app.drop(path));
    return times;
  });
}

export async function eachFeature(bench: Bench): Promise<void> {
  const { scratch, snapshot, corpus } = bench;
  const [json, yaml] = [join(scratch, "json"), join(scratch, "yaml")];
  const size = { ...LARGEST, nodes: 500, pods: 15_000, services: 1000, events: 5000 };
  writeCluster(json, size, "indented JSON");
  writeCluster(yaml, size, "YAML");
  const paths = {
    "A snapshot": snapshot,
    [`A journal of ${sizeOf(corpus)}`]: corpus,
    "15,000 pods as JSON": json,
    "As YAML in a tar.gz": archive(scratch, yaml),
  };
  const inputs = Object.values(paths).map(withPod);

  header("Feature", ...Object.keys(paths));
  for (const [name, measure] of Object.entries({ Command: command, Page: page, npm: npmPackage, Action: action })) {
    const columns: Times[] = [];
    for (const input of inputs) columns.push(await measure(bench, input));
    for (const feature of Object.keys(columns[0] ?? {})) {
      row(`${name}: ${feature}`, ...columns.map((times) => (times[feature] === undefined ? "" : time(times[feature]))));
    }
  }
}
