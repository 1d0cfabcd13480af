import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import type { App } from "./app";
import { DIST, scenario } from "./programs";
import type { Site } from "./site";

/** Pastes a log into a page that has just opened, and gives the gzipped size of each file that it has needed. */
export async function firstLoad(app: App, site: Site): Promise<Map<string, number>> {
  await app.paste(scenario("node-not-ready.log"));
  await expect(app.selectedRow).toBeVisible();
  const asked = site.requests.map((path) => path.slice(new URL(site.url).pathname.length) || "index.html");
  return new Map([...asked, "offline.js"].map((file) => [file, gzipSync(readFileSync(join(DIST, file))).length]));
}

export const totalOf = (sizes: Map<string, number>) => [...sizes.values()].reduce((sum, size) => sum + size);
