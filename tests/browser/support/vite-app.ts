import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { runIn, scenario } from "./programs";
import { serve } from "./site";

const APP = `<!doctype html><meta charset="utf-8"><output></output><first-fault></first-fault><script type="module">
  import { analyze, render } from "firstfault";
  import "firstfault/element";
  const log = ${JSON.stringify(scenario("node-not-ready.log"))};
  document.querySelector("first-fault").analyze(log);
  const report = await analyze(new Blob([log]).stream().pipeThrough(new CompressionStream("gzip")));
  document.querySelector("output").append(await render(report, "markdown"));
</script>`;

/** Builds and runs an app that uses the library and the element, in a project that has the package installed. */
export async function expectViteAppToWork(page: Page, project: string, vite: string): Promise<void> {
  writeFileSync(join(project, "index.html"), APP);
  runIn(project)(vite, "build", "--base", "./");
  const site = await serve(join(project, "dist"));
  await page.goto(site.url);
  await expectDiagnoses(page);
  await site.close();
}

export async function expectDiagnoses(page: Page): Promise<void> {
  await expect(page.locator("output")).toContainText("**Cause found**");
  await expect(page.frameLocator("iframe").locator("[data-verdict=cause-found]")).toBeVisible();
}
