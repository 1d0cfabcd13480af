import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shown } from "./support/app";
import { expect, test } from "./support/fixtures";
import { lines, manyPods, stamp, writeTicks } from "./support/generated-logs";
import { CONTROL_PLANE, scenario } from "./support/programs";

test("sources are merged by time, and the evidence carries its rule's note", async ({ app }) => {
  const report = await app.pick(...CONTROL_PLANE);
  await expect(app.selectedRow).toContainText(shown(report.diagnoses[0]?.title));
  await expect(app.selectedRow.locator("mark").first()).toBeVisible();
  const times = await app.rows.locator(".row-time").allTextContents();
  expect(times).toEqual([...times].sort());
  expect(new Set(await app.rows.locator(".row-lane").allTextContents()).size).toBe(3);
});

test("the last of five million rows can be reached, and each one before it", async ({ app, page, scratch }) => {
  const path = join(scratch, "ticks.log");
  writeTicks(path, 5_000_000);
  await app.pickPaths([path]);
  await app.unfold();
  await expect(app.rowCount).toHaveText("5,000,000 lines");

  await app.log.evaluate((log) => log.scrollTo(0, log.scrollHeight));
  const last = app.rows.filter({ hasText: "tick 5000000" });
  await expect(last).toBeInViewport({ ratio: 0.9 });
  expect(await app.rows.count()).toBeLessThan(150);

  await app.log.hover();
  await page.mouse.wheel(0, -44);
  await expect(last).not.toBeInViewport({ ratio: 0.1 });
  await expect(app.rows.filter({ hasText: "tick 4999998" })).toBeInViewport({ ratio: 0.9 });

  await app.log.press("Home");
  await expect(app.selectedRow).toHaveText(/tick 1$/);
  await app.log.press("End");
  await app.log.press("ArrowUp");
  await expect(app.selectedRow).toHaveText(/tick 4999999$/);
  await expect(app.selectedRow).toBeInViewport();
});

test("repeats are folded", async ({ app }) => {
  await app.paste(
    lines(50, (at) => `${stamp(at)} INFO ${at < 49 ? `waiting for shard ${at}` : "all shards are here"}`),
  );
  await expect(app.rows).toHaveCount(2);
  await expect(app.rows.first()).toContainText("×49");
  await app.unfold();
  await expect(app.rowCount).toHaveText("50 lines");
});

test("a record opens to its error chain, fields, raw text and context", async ({ app, page }) => {
  await app.paste(scenario("pods-stuck-creating.log"));
  await page.getByRole("searchbox").fill("mailer-68d4c7f9b");
  await expect(app.rows.first().locator("mark")).toHaveText("mailer-68d4c7f9b");
  await app.rows.first().click();

  const clauses = app.detail.getByRole("list", { name: "Error chain" }).getByRole("listitem");
  await expect(clauses.filter({ hasText: "no such file or directory" })).not.toContainText("rpc error");
  await app.tab("Fields").click();
  await expect(app.detail.getByRole("definition").filter({ hasText: "rowan-4" })).toBeVisible();
  const edges = await app.detail
    .getByRole("term")
    .evaluateAll((terms) => terms.map((term) => term.getBoundingClientRect().x));
  expect(new Set(edges).size, "the fields stand in one column").toBe(1);
  await app.tab("Raw").click();
  await expect(app.detail.locator("pre")).toHaveText(scenario("pods-stuck-creating.log").split("\n")[2] ?? "");
  await app.tab("Context").click();
  await expect(app.detail).toContainText("Error syncing pod");
});

test("search takes text or a regex, and explains a bad one", async ({ app, page }) => {
  await app.paste(lines(30, (at) => `${stamp(at)} INFO parcel ${at}. sent`));
  await app.unfold();
  const search = page.getByRole("searchbox");
  await search.fill("parcel 2.");
  await expect(app.rows.locator("mark")).toHaveText(["parcel 2."]);

  await app.button("Regular expression").click();
  await expect(app.rowCount).toHaveText("11 rows of 30");
  await search.fill("parcel (");
  await expect(page.getByRole("status")).toContainText(/unclosed group/i);
  await search.fill("letter");
  await expect(page.getByRole("status")).toHaveText("No line passes these filters.");
});

test("a search runs through large and small files to their ends", async ({ app, page, scratch }) => {
  const ticks = { "a.log": 300_000, "b.log": 30_000, "c.log": 200_000 };
  for (const [name, count] of Object.entries(ticks)) {
    writeFileSync(
      join(scratch, name),
      lines(count, (at) => `${stamp(at / 100)} INFO ${name} tick ${at + 1} done`),
    );
  }
  await app.pickPaths(Object.keys(ticks).map((name) => join(scratch, name)));
  await app.unfold();
  await page.getByRole("searchbox").fill("0000 done");
  await expect(app.rowCount).toHaveText("53 rows of 530,000");
});

test("level, source, node, component and finding each filter", async ({ app, page }) => {
  const report = await app.pick(...CONTROL_PLANE);
  const [etcd, , kubelet] = report.sources;
  const [top] = report.diagnoses;
  await app.unfold();
  await app.button("Filters").click();
  for (const [label, option, rows] of [
    ["Level", "Fatal only", 5],
    ["Source", "etcd.log", etcd?.records],
    ["Node", "birch-2", kubelet?.records],
    ["Component", "kubelet", kubelet?.records],
    ["Finding", shown(top?.title), top?.count],
  ] as const) {
    await page.getByRole("combobox", { name: label }).selectOption({ label: option });
    await expect(app.rowCount).toHaveText(new RegExp(`^${rows} rows`));
    await app.button("Clear the filters").click();
    await expect(app.rowCount).toHaveText(/^\d+ lines$/);
  }
});

test("a new filter's rows are fetched once, round the selected one", async ({ app, page }) => {
  const level = (at: number) => (at % 4 === 0 ? "WARN" : "INFO");
  await app.paste(lines(2000, (at) => `${stamp(at)} ${level(at)} parcel ${at} sent`));
  await app.unfold();
  await app.button("Filters").click();
  await page.getByRole("searchbox").fill("parcel 1200 ");
  await app.rows.filter({ hasText: "parcel 1200 " }).click();
  await page.getByRole("searchbox").fill("");
  await expect(app.rowCount).toHaveText("2,000 lines");
  await expect(app.log).toHaveAttribute("aria-busy", "false");

  const windows = await page.evaluateHandle(() => {
    const starts: number[] = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.method === "rows" && message.args[2] > 0) starts.push(message.args[1]);
      post.call(this, message);
    };
    return starts;
  });
  await page.getByRole("combobox", { name: "Level" }).selectOption({ index: 2 });
  await expect(app.rowCount).toHaveText("500 rows of 2,000");
  await expect(app.log).toHaveAttribute("aria-busy", "false");
  await expect(app.selectedRow).toContainText("parcel 1200 ");
  await expect(app.selectedRow).toBeInViewport();
  expect(await windows.jsonValue()).toHaveLength(1);
});

test("pod filters", async ({ app, page }) => {
  await app.paste(manyPods(4));
  await app.unfold();
  await app.button("Filters").click();
  await page.getByRole("combobox", { name: "Pod" }).selectOption("worker-2");
  await expect(app.rows).toHaveText([/batch 2$/, /batch 6$/, /batch 10$/]);
});

test("next and previous step through the evidence", async ({ app }) => {
  await app.paste(scenario("node-not-ready.log"));
  await expect(app.selectedRow).toContainText("swap");
  const start = await app.selectedRow.getAttribute("id");
  await app.button("Next evidence").click();
  await expect(app.selectedRow).not.toHaveId(start ?? "");
  await expect(app.selectedRow.locator(".row-note")).toBeVisible();
  await app.button("Previous evidence").click();
  await expect(app.selectedRow).toHaveId(start ?? "");
});

test("a jump to evidence lifts the filter that hides it; Back and Forward retrace both", async ({ app, page }) => {
  await app.paste(scenario("node-not-ready.log"));
  const search = page.getByRole("searchbox");
  await search.fill("Scheduled restart");
  await expect(app.rows.filter({ hasText: "swap" })).toHaveCount(0);
  await app
    .button(/Show in the log/)
    .first()
    .click();
  await expect(app.selectedRow).toContainText("swap");
  await expect(search).toHaveValue("");

  await page.goBack();
  await expect(search).toHaveValue("Scheduled restart");
  await expect(app.detail).toHaveCount(0);
  await page.goForward();
  await expect(app.detail).toContainText("swap");
});

test("selecting a row selects its finding in the chain and the timeline", async ({ app, page }) => {
  const title = shown((await app.pick(...CONTROL_PLANE)).diagnoses[0]?.effects[0]?.title);
  await app.rows.filter({ hasText: title }).first().click();
  await expect(page.locator(".chain-title[aria-expanded=true]")).toContainText(title);
  await expect(app.chart.getByRole("button", { pressed: true }).first()).toContainText(title);
});

test("patterns are counted, sorted, shown and hidden", async ({ app, page }) => {
  const message = (at: number) =>
    at === 7 ? "cache was flushed" : at >= 36 ? `lost shard ${at}` : `sent parcel ${at}`;
  await app.paste(lines(40, (at) => `${stamp(at)} INFO ${message(at)}`));
  await app.unfold();
  await app.tab("Patterns").click();
  const rows = page.getByRole("table", { name: "Patterns" }).locator("tbody tr");
  await expect(rows).toHaveText([/^35.*sent parcel \*.*06:00:00.*06:00:35/, /^4.*lost shard/, /^1.*cache was flushed/]);
  await expect(rows.first().locator(".sparkline path")).toHaveAttribute("d", /^M/);
  await app.button("Rare").click();
  await expect(rows.first()).toContainText("cache was flushed");
  await app.button("New").click();
  await expect(rows.first()).toContainText("lost shard");

  await rows.filter({ hasText: "sent parcel" }).getByRole("button", { name: "Hide from the log" }).click();
  await app.tab("Log").click();
  await expect(app.rowCount).toHaveText("5 rows of 40");
  await app.tab("Patterns").click();
  await app.button(/lost shard/).click();
  await expect(app.rowCount).toHaveText("4 rows of 40");
});
