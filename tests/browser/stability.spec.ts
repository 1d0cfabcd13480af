/** What other sites' pages and links rest on, spelled out as they spell it. Add to it; change nothing. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator } from "@playwright/test";
import type { Report } from "../../web/src/engine/report";
import { shown } from "./support/app";
import { preview } from "./support/exports";
import { expect } from "./support/fixtures";
import { framed, heardBy, post, test } from "./support/portal";
import { ROOT, scenario } from "./support/programs";

const LOG = scenario("node-not-ready.log");
const REPORT = { schema: 1, verdict: "cause-found" };
const JIRA_TEXT = expect.stringContaining("{noformat}");

const pinned = (name: string) => readFileSync(join(ROOT, "cli/tests/exports/pinned", name), "utf8").trim();

async function insert(frame: FrameLocator): Promise<void> {
  await frame.getByRole("button", { name: "Insert the report…" }).click();
  await preview(frame);
  await frame.getByRole("button", { name: "Insert", exact: true }).click();
}

test("the element's attributes and events", async ({ page, site, portal }) => {
  await portal.show(`<script>
      var events = [];
      for (const name of ["ready", "report", "insert", "error"]) {
        document.addEventListener("firstfault-" + name, (event) => {
          events.push({ type: event.type, detail: event.detail });
          event.preventDefault();
        });
      }
    </script>
    <script src="${site.url}element.js"></script>
    <textarea id="logs"></textarea>
    <first-fault for="logs" format="jira" theme="dark" src="${site.url}firstfault.html"></first-fault>`);
  const frame = page.frameLocator("iframe");
  const events = () => expect.poll(() => page.evaluate("events.splice(0)"));
  await events().toEqual([{ type: "firstfault-ready", detail: null }]);
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(site.requests.filter((path) => path.endsWith("/firstfault.html"))).toHaveLength(1);

  await page.locator("#logs").fill(LOG);
  await events().toMatchObject([{ type: "firstfault-report", detail: { report: REPORT } }]);
  await insert(frame);
  await events().toMatchObject([
    { type: "firstfault-insert", detail: { format: "jira", text: JIRA_TEXT, report: REPORT } },
  ]);
  await expect(page.locator("#logs"), "a cancelled insertion").toHaveValue(LOG);

  await page.locator("first-fault").evaluate((element) => element.setAttribute("for", "gone"));
  await events().toContainEqual({ type: "firstfault-error", detail: { message: expect.stringContaining("gone") } });
});

for (const [setting, format, part] of [
  ["", "markdown", "```"],
  ["&format=markdown", "markdown", "```"],
  ["&format=jira", "jira", "{noformat}"],
  ["&format=text", "text", "swap"],
] as const) {
  test(`the frame's messages, with #embed=…&theme=light${setting}`, async ({ page, site, portal }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await portal.show(framed(site.url, `${portal.origin}&theme=light${setting}`));
    const frame = page.frameLocator("iframe");
    const heard = (count: number) => expect.poll(async () => (await heardBy(page)).length).toBe(count);
    await heard(1);
    await expect(frame.locator("html")).toHaveAttribute("data-theme", "light");
    await post(page, { type: "ping" });
    await post(page, { type: "analyze", id: 1, logs: 7 });
    await post(page, { type: "analyze", id: "two", logs: [{ name: "kubelet.log", content: LOG }] });
    await heard(4);
    await insert(frame);
    await heard(5);
    expect(await heardBy(page)).toMatchObject([
      { firstfault: 1, type: "ready" },
      { firstfault: 1, type: "ready" },
      { firstfault: 1, type: "error", id: 1, message: expect.any(String) },
      { firstfault: 1, type: "report", id: "two", report: REPORT },
      { firstfault: 1, type: "insert", format, text: expect.stringContaining(part), report: REPORT },
    ]);
  });
}

for (const [fragment, form] of Object.entries({
  "tracker=github&project=https://forge.example/a/b": "https://forge.example/a/b/issues/new?title=",
  "tracker=github&project=https%3A%2F%2Fforge.example%2Fa%2Fb&template=bug.yml": "/a/b/issues/new?template=bug.yml&",
  "tracker=gitlab&project=https://forge.example/a/b": "https://forge.example/a/b/-/issues/new?",
  "tracker=gitea&project=https://forge.example/a/b": "https://forge.example/a/b/issues/new?title=",
  "tracker=jira&project=https://forge.example&pid=10&issuetype=3": "!init.jspa?pid=10&issuetype=3&",
})) {
  test(`a template's link: #${fragment}`, async ({ app, page, site }) => {
    await page.goto(`${site.url}#${fragment}`);
    await app.paste(LOG);
    await app.button(/^Report to forge\.example/).click();
    expect(await page.getByRole("link", { name: /open the form/i }).getAttribute("href")).toContain(form);
  });
}

test("a version-1 share link, and the page's other fragments", async ({ page, site }) => {
  const report: Report = JSON.parse(pinned("report-1.json"));
  const parts = {
    [pinned("link-1.txt")]: page.locator(`[data-verdict=${report.verdict}]`, {
      hasText: shown(report.diagnoses[0]?.title),
    }),
    analysis: page.getByRole("textbox", { name: "Logs" }),
    rules: page.getByRole("searchbox", { name: "Search the rules" }),
    "rules/no/such": page.getByRole("status").getByText("0 rules", { exact: true }),
    editor: page.getByLabel("Rule file"),
    maintainers: page.getByRole("tablist", { name: "Tracker" }),
  };
  for (const [fragment, part] of Object.entries(parts)) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#${fragment}`);
    await expect(part, fragment.slice(0, 20)).toBeVisible();
  }
});
