/** `make bench`: the command and the page beside their peers. It prints figures and targets, and judges none. */

import { cpus } from "node:os";
import { firstLoad, totalOf } from "../support/first-load";
import { expect, test } from "../support/fixtures";
import { eachFeature } from "./features";
import { besideRipgrep, otherShapes, tenTimesTheInput, twiceTheRules } from "./further";
import { prepare } from "./inputs";
import { largestCluster, tenTimesEachPart } from "./large-cluster";
import { header, row } from "./table";
import { bundlesAndDistinctLines, largeLogs, pastLimit, smallInputs } from "./targets";

// The service worker would ask for each file of the first load again.
test.use({ serviceWorkers: "block" });

test("side by side", async ({ app, site, scratch }) => {
  const firstLoadBytes = totalOf(await firstLoad(app, site));
  const bench = prepare(scratch, site.url);
  const parts: Record<string, () => unknown> = {
    logs: async () => {
      await largeLogs(bench);
      bundlesAndDistinctLines(bench);
    },
    small: () => smallInputs(bench),
    cluster: () => largestCluster(bench),
    growth: () => tenTimesEachPart(bench),
    limits: () => {
      pastLimit(bench);
      row("First load, gzipped", `${(firstLoadBytes / 1000).toFixed(0)} KB`, "", "", "at most 3000 KB");
    },
    features: () => eachFeature(bench),
    further: async () => {
      header("What", "Measured", "Beside", "Ratio");
      besideRipgrep(bench);
      twiceTheRules(bench);
      await tenTimesTheInput(bench);
      otherShapes(bench);
    },
  };
  const wanted = process.env.PARTS?.split(" ") ?? Object.keys(parts);
  expect(Object.keys(parts), "PARTS").toEqual(expect.arrayContaining(wanted));

  console.log(`On ${cpus().length} × ${cpus()[0]?.model}`);
  header("What", "Measured", "Beside", "Ratio", "Target");
  for (const [name, measure] of Object.entries(parts)) if (wanted.includes(name)) await measure();
});
