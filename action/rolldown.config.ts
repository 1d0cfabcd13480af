/** A runner installs nothing, so the Action is one script and the engine. */

import { defineConfig } from "rolldown";
import { engine, notices } from "../web/build/assets.ts";

export default defineConfig({
  input: "src/main.ts",
  platform: "node",
  tsconfig: "tsconfig.json",
  plugins: [engine(), notices()],
  output: { dir: "dist", cleanDir: true, entryFileNames: "[name].mjs", codeSplitting: false },
});
