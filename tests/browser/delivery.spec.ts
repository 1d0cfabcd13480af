import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { firstLoad, totalOf } from "./support/first-load";
import { expect, test } from "./support/fixtures";
import { linkedNotices } from "./support/notices";
import { CONTROL_PLANE, DIST, scenario, scenarioPath } from "./support/programs";
import { serve } from "./support/site";

const FIRST_LOAD_LIMIT = 800_000;

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

const cachedFiles = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => url);
  });

test.describe("with no service worker to fetch the full engine later", () => {
  test.use({ serviceWorkers: "block" });

  test("the first load, all that a paste needs, is at most 800 KB gzipped", async ({ app, site }) => {
    const sizes = await firstLoad(app, site);
    console.log(
      `First load, gzipped: ${totalOf(sizes)} bytes (${[...sizes].map((file) => file.join(" ")).join(", ")})`,
    );
    expect([...sizes.keys()].join()).toContain(".wasm");
    expect(totalOf(sizes)).toBeLessThanOrEqual(FIRST_LOAD_LIMIT);
  });

  test("a file that is held over the page has the full engine fetched, once", async ({ app, site }) => {
    const fetches = () => site.requests.filter((path) => path.includes("/full-")).length;
    await app.paste(scenario("node-not-ready.log"));
    expect(fetches()).toBe(0);
    const letGo = await app.holdOver(scenarioPath("healthy-start.log"));
    await expect.poll(fetches).toBe(1);
    const { sources } = await app.analyse(letGo);
    expect(sources.map(({ name }) => name).join()).toContain("healthy-start.log");
    expect(fetches()).toBe(1);
  });
});

for (const form of ["index.html", "firstfault.html"]) {
  test(`${form} links to the licences of what it holds, and of nothing else`, async ({ page, site }) => {
    await page.goto(site.url + form);
    const notices = await linkedNotices(page);
    expect(notices.trim()).toBe(readFileSync(join(DIST, "NOTICES.txt"), "utf8").trim());
    for (const held of ["preact", "xz-decompress", "regex", "wasm-bindgen"]) expect(notices).toContain(`\n${held} `);
    for (const tool of ["vite", "clap", "syn"]) expect(notices).not.toContain(`\n${tool} `);
    expect(notices).toContain("Permission is hereby granted");
  });

  test(`the policy of ${form} binds the page and its worker`, async ({ page, site }) => {
    const other = await serve(DIST);
    const started = page.waitForEvent("worker");
    await page.goto(site.url + form);
    const reach = (url: string) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "reached",
        () => "refused",
      );
    expect(await page.evaluate(reach, other.url)).toBe("refused");
    expect(await (await started).evaluate(reach, other.url)).toBe("refused");
    expect(other.requests).toEqual([]);
    expect(await reach(other.url)).toBe("reached");
    await other.close();
  });
}

test("the site works from file://", async ({ app, page }) => {
  const served = await app.pick(...CONTROL_PLANE);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  expect(await app.pick(...CONTROL_PLANE)).toEqual(served);
  await expect(app.selectedRow).toBeVisible();
});

test("the single file works alone on a disk", async ({ app, page, scratch }) => {
  const served = await app.pick(...CONTROL_PLANE);
  const copy = join(scratch, "triage.html");
  cpSync(join(DIST, "firstfault.html"), copy);
  await page.goto(pathToFileURL(copy).href);
  expect(await app.pick(...CONTROL_PLANE)).toEqual(served);
  await expect(app.selectedRow).toHaveCSS("height", "22px");
});

test("after one visit the page works with its server gone", async ({ app, page, site }) => {
  await expect.poll(() => cachedFiles(page)).toContainEqual(expect.stringContaining("/full-"));
  await site.close();
  await page.reload();
  expect((await app.paste(scenario("node-not-ready.log"))).verdict).toBe("cause-found");
  expect((await app.pick("healthy-start.log")).sources.at(-1)?.name).toBe("healthy-start.log");
});

test("a new version shows on the next visit, and replaces the old one offline", async ({ page, scratch }) => {
  const replace = (file: string, from: string | RegExp, to: string) =>
    writeFileSync(join(scratch, file), readFileSync(join(scratch, file), "utf8").replace(from, to));
  cpSync(DIST, scratch, { recursive: true });
  const site = await serve(scratch);
  await page.goto(site.url);
  await controlled(page);

  replace("index.html", "<title>firstfault", "<title>next");
  replace("offline.js", /VERSION = "\w+"/, 'VERSION = "next"');
  await page.reload();
  await expect(page).toHaveTitle("next");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);

  await site.close();
  await page.reload();
  await expect(page).toHaveTitle("next");
});

test("nothing of a log is stored", async ({ app, page, context, site }) => {
  await app.paste(scenario("node-not-ready.log"));
  await page.getByRole("searchbox").fill("swap");
  await expect(app.rowCount).toContainText(" of ");
  await app.rows.first().click();
  await controlled(page);

  const stored = await page.evaluate(async () => ({
    storage: localStorage.length + sessionStorage.length,
    databases: await indexedDB.databases(),
    history: typeof history.state,
  }));
  expect(stored).toEqual({ storage: 0, databases: [], history: "number" });
  const cached = await cachedFiles(page);
  expect(cached).toContain(`${site.url}index.html`);
  expect(cached.filter((url) => !/\/(index\.html|assets\/[\w-]+\.(js|css|wasm\.xz))$/.test(url))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
  expect(page.url()).toBe(site.url);
  await page.reload();
  await expect(app.pasteBox).toHaveValue("");
});
