/** Runs the built Action as a runner does: by action.yml, with its inputs and files in the environment. */

import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "yaml";
import { type GitHub, TOKEN } from "./github.ts";

/** The install check names a folder into which it has unpacked the archive. */
const FOLDER = process.env.ACTION_FOLDER ?? resolve(import.meta.dirname, "..");
const manifest: { inputs: Record<string, { default?: string }>; runs: { main: string } } = parse(
  readFileSync(join(FOLDER, "action.yml"), "utf8"),
);

export async function runAction(github: GitHub, inputs: Record<string, string> = {}, event: object = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "firstfault-action-"));
  const file = (name: string, text = "") => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const given: Record<string, string> = { token: TOKEN, ...inputs };
  const env = {
    ...Object.fromEntries(
      Object.entries(manifest.inputs).map(([name, input]) => [
        `INPUT_${name.toUpperCase()}`,
        given[name] ?? input.default ?? "",
      ]),
    ),
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: "acme/cluster",
    GITHUB_EVENT_PATH: file("event", JSON.stringify({ issue: { number: 7 }, ...event })),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary"),
  };
  const { failed, log } = await new Promise<{ failed: boolean; log: string }>((ended) =>
    execFile(process.execPath, [join(FOLDER, manifest.runs.main)], { env }, (error, out, errors) =>
      ended({ failed: error !== null, log: out + errors }),
    ),
  );
  const pairs = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)<<.*\n(.*)/gm);
  const outputs = Object.fromEntries(Array.from(pairs, ([, name, value]) => [name, value]));
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
  rmSync(scratch, { recursive: true });
  return { failed, log, outputs, summary };
}
