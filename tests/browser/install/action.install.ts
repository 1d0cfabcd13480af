import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { ROOT, runIn } from "../support/programs";
import { unpack } from "./artefacts";

test("the Action's archive passes the Action's tests", ({ scratch }) => {
  unpack(/^firstfault-action\.tar\.gz$/, scratch);
  runIn(join(ROOT, "action"))("env", `ACTION_FOLDER=${scratch}`, "npm", "test");
  expect(readFileSync(join(scratch, "dist/NOTICES.txt"), "utf8")).toContain("\n@octokit/core ");
});
