import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { App, recordReports } from "../support/app";
import { expect, test } from "../support/fixtures";
import { linkedNotices } from "../support/notices";
import { CONTROL_PLANE, scenario } from "../support/programs";
import { serve } from "../support/site";
import { artefact, EXPECTED, unpack } from "./artefacts";

async function expectPageToWork(page: Page, address: string): Promise<void> {
  const app = new App(page);
  await page.addInitScript(recordReports);
  await page.goto(address);
  expect((await app.paste(scenario("node-not-ready.log"))).verdict).toBe("cause-found");
  await page.reload();
  expect(await app.pick(...CONTROL_PLANE)).toEqual(EXPECTED);
  await page.reload();
  expect(await linkedNotices(page)).toContain("\npreact ");
}

test("the site archive on a plain static server", async ({ page, scratch }) => {
  unpack(/^firstfault-site\.tar\.gz$/, scratch);
  const site = await serve(scratch);
  await expectPageToWork(page, site.url);
  await site.close();
});

test("the single file, alone on a disk", async ({ page, scratch }) => {
  const copy = join(scratch, "firstfault.html");
  cpSync(artefact(/^firstfault\.html$/), copy);
  await expectPageToWork(page, pathToFileURL(copy).href);
});
