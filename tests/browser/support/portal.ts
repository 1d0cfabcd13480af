/** Another site, which embeds the page and keeps every message that it hears. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { PageMessage } from "../../../web/src/embedding/package-entry";
import { test as base } from "./fixtures";
import { serve } from "./site";

declare global {
  var heard: PageMessage[];
}

export const test = base.extend<{ portal: { origin: string; show(html: string): Promise<unknown> } }>({
  portal: async ({ page, scratch }, use) => {
    const site = await serve(scratch);
    await page.addInitScript(() => {
      globalThis.heard = [];
      addEventListener("message", ({ data }) => heard.push(data));
    });
    await use({
      origin: new URL(site.url).origin,
      show(html) {
        writeFileSync(join(scratch, "index.html"), `<!doctype html><meta charset="utf-8">${html}`);
        return page.goto(site.url);
      },
    });
    await site.close();
  },
});

export const framed = (url: string, origin: string) =>
  `<iframe width="1200" height="800" src="${url}#embed=${origin}"></iframe>`;
export const heardBy = (page: Page) => page.evaluate(() => heard);
export const post = (page: Page, message: object) =>
  page.evaluate((message) => frames[0]?.postMessage({ firstfault: 1, ...message }, "*"), message);
