import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "../support/fixtures";
import { runIn } from "../support/programs";
import { expectDiagnoses, expectViteAppToWork } from "../support/vite-app";
import { artefact, EXPECTED, LOGS, NAMES } from "./artefacts";

function newProject(folder: string, ...others: string[]): void {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  runIn(folder)("npm", "install", "--no-audit", "--no-fund", artefact(/\.tgz$/), ...others);
}

test("the npm tarball in an empty Node project", ({ scratch }) => {
  newProject(scratch);
  writeFileSync(
    join(scratch, "main.js"),
    `import { createReadStream } from "node:fs";
    import { analyze } from "firstfault";
    const logs = process.argv.slice(2).map((name) => ({ name, content: createReadStream(name) }));
    console.log(JSON.stringify(await analyze(logs)));`,
  );
  expect(JSON.parse(runIn(LOGS)(process.execPath, join(scratch, "main.js"), ...NAMES))).toEqual(EXPECTED);
  expect(readFileSync(join(scratch, "node_modules/firstfault/lib/NOTICES.txt"), "utf8")).toContain("\nregex ");
});

test("the npm tarball in a Vite app, built and in development", async ({ page, scratch }) => {
  newProject(scratch, "vite");
  const vite = join(scratch, "node_modules/.bin/vite");
  await expectViteAppToWork(page, scratch, vite);

  // The development server bundles dependencies anew, away from the files that lie beside them.
  const server = spawn(vite, ["--host", "127.0.0.1"], { cwd: scratch, stdio: ["ignore", "pipe", "inherit"] });
  try {
    let printed = "";
    server.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    const address = () => /http:\S+\//.exec(stripVTControlCharacters(printed))?.[0] ?? "";
    await expect.poll(address).not.toBe("");
    await page.goto(address());
    await expectDiagnoses(page);
  } finally {
    server.kill();
  }
});
