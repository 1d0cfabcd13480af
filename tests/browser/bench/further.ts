/** The figures that have no target: more rules, other kinds of log, and the page's views of a large one. */

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { analyze, race, shown } from "./command";
import { type Bench, generated, generatedBundle, MEGABYTE, tenfold } from "./inputs";
import { literals, secondRuleSet } from "./rules";
import { inTab, type Tab } from "./tab";
import { row, time, times } from "./table";

export function besideRipgrep({ scratch, corpus }: Bench): void {
  const [wanted, list] = [literals(), join(scratch, "literals")];
  writeFileSync(list, wanted.join("\n"));
  const ripgrep = ["rg", "--count", "--fixed-strings", "--file", list, corpus];
  const { cli, rg } = race(scratch, 7, { cli: analyze(corpus), rg: ripgrep });
  const beside = `ripgrep, ${wanted.length} literals: ${shown(rg)}`;
  row("Command", shown(cli), beside, times(rg.seconds / cli.seconds, "its speed"));
}

/** Reading the second set's YAML takes the same time for any log, and is left out. */
export function twiceTheRules({ scratch, corpus, paste }: Bench): void {
  const rules = join(scratch, "second.yaml");
  writeFileSync(rules, secondRuleSet());
  // A small difference between four medians needs more rounds than the other rows.
  const { once, twice, onceStart, twiceStart } = race(scratch, 21, {
    once: analyze(corpus),
    twice: analyze("--rules", rules, corpus),
    onceStart: analyze(paste),
    twiceStart: analyze("--rules", rules, paste),
  });
  const reading = twiceStart.seconds - onceStart.seconds;
  const measured = `${time(twice.seconds - reading)}, and ${time(reading)} to read them`;
  const ratio = times((twice.seconds - reading) / once.seconds, "the time");
  row("Command, twice the rules", measured, time(once.seconds), ratio);
}

function besideCorpus({ scratch, corpus }: Bench, what: string, path: string): void {
  const { cli, once } = race(scratch, 3, { cli: analyze(path), once: analyze(corpus) });
  row(`Command, ${what}`, shown(cli), time(once.seconds), times(cli.seconds / once.seconds, "the time"));
}

export async function tenTimesTheInput(bench: Bench): Promise<void> {
  const { scratch, url, size } = bench;
  const path = tenfold(bench);
  besideCorpus(bench, "ten times the input", path);

  const memory = async (tab: Tab, what: string) => {
    const peak = await tab.peakMegabytes();
    const growth = peak - tab.megabytesBefore;
    const ratio = `${((100 * growth * MEGABYTE) / (10 * size)).toFixed(0)}%`;
    row(`… the tab's memory${what}`, `${growth.toFixed(0)} MB more, ${peak.toFixed(0)} MB in all`, "the input", ratio);
  };
  await inTab(url, async (tab) => {
    const { app } = tab;
    const load = await tab.load(path);
    row("Page, ten times the input", time(load), "", "");
    const beside = async (what: string, act: () => Promise<unknown>) => {
      const seconds = await tab.time(act);
      row(`… ${what}`, time(seconds), "the load", `1/${(load / seconds).toFixed(1)}`);
    };
    await beside("zoom", () => app.chart.press("+"));
    await app.chart.press("0");
    await app.button("Filters").click();
    const level = app.page.getByRole("combobox", { name: "Level" });
    await beside("filter by level", () => level.selectOption({ index: 3 }));
    await tab.time(() => level.selectOption({ index: 0 }));
    const search = (text: string) => () => app.page.getByRole("searchbox").fill(text);
    await beside("search for a rare phrase", search("connection refused"));
    await beside("search for a common word", search("container"));
    await memory(tab, "");
  });

  execFileSync("tar", ["-I", "gzip -1", "-cf", `${path}.tar.gz`, "--remove-files", basename(path)], { cwd: scratch });
  await inTab(url, async (tab) => {
    const load = await tab.load(`${path}.tar.gz`);
    row("Page, the same as tar.gz", time(load), "", await tab.viewBothEnds());
    await memory(tab, ", with the text");
  });
}

export function otherShapes(bench: Bench): void {
  const { scratch, size } = bench;
  const shapes = ["JSON journal", "CRI log", "all errors", "no format", "nothing but the keywords of secrets"] as const;
  for (const shape of shapes) {
    const path = generated(scratch, size, shape);
    besideCorpus(bench, shape, path);
    rmSync(path);
  }
  besideCorpus(bench, "5,000 files", generatedBundle(scratch, size, 5000));
}
