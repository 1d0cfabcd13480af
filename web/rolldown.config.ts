/** Builds the npm package into lib/. The site comes first, as the element shows its single-file page. */

import { defineConfig } from "rolldown";
import { copy, engine, notices } from "./build/assets.ts";

export default defineConfig({
  input: {
    node: "src/library/node/index.ts",
    browser: "src/library/browser/index.ts",
    worker: "src/worker/library.ts",
    element: "src/embedding/package-entry.ts",
  },
  external: /^node:/,
  // Keeps `new URL(…, import.meta.url)` as written, by which a user's bundler finds the wasm, the worker and the page.
  platform: "neutral",
  plugins: [engine(), notices(), copy("dist/firstfault.html", "../LICENSE")],
  output: { dir: "lib", cleanDir: true, chunkFileNames: "[name].js" },
});
