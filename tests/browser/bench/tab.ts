/** Times the page, in a browser of its own for each log, so that nothing is warm and its peak memory is its own. */

import { readFileSync } from "node:fs";
import { type Browser, chromium, expect } from "@playwright/test";
import tests from "../playwright.config";
import { App } from "../support/app";

/** Longer than the page waits for more typing. */
const QUIET_MS = 400;

interface Clock {
  /** When the worker was first asked something, and when it last answered. */
  asked?: number;
  answered: number;
  unanswered: number;
  dropped: number;
  drawn?: number;
}

declare global {
  var clock: Clock;
}

/** Runs in the page before its own script. */
function startClock(): void {
  globalThis.clock = { answered: 0, unanswered: 0, dropped: 0 };
  addEventListener("drop", () => Object.assign(clock, { dropped: performance.now() }), true);
  new MutationObserver(() => {
    if (document.querySelector("[role=application]")) clock.drawn ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  globalThis.Worker = class extends globalThis.Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        if (data.id) Object.assign(clock, { answered: performance.now(), unanswered: clock.unanswered - 1 });
      });
    }
    override postMessage(message: { id?: number }, transfer?: Transferable[] | StructuredSerializeOptions): void {
      if (message.id)
        Object.assign(clock, { asked: clock.asked ?? performance.now(), unanswered: clock.unanswered + 1 });
      super.postMessage(message, transfer as Transferable[]);
    }
  };
}

export class Tab {
  /** What the process held before the drop, nearly all of it Chromium's own. */
  megabytesBefore = 0;

  private constructor(
    private readonly browser: Browser,
    readonly app: App,
  ) {}

  static async open(url: string): Promise<Tab> {
    const browser = await chromium.launch(tests.use?.launchOptions);
    const page = await browser.newPage({ viewport: tests.use?.viewport ?? null });
    await page.addInitScript(startClock);
    await page.goto(url);
    // A person takes a moment to find the file, and the browser to finish starting.
    await page.waitForTimeout(3000);
    return new Tab(browser, new App(page));
  }

  /** Seconds from the drop until the diagnosis and the timeline are on the page. */
  async load(path: string): Promise<number> {
    this.megabytesBefore = await this.peakMegabytes();
    await this.app.drop(path);
    await this.app.page.waitForFunction(() => clock.drawn, null, { timeout: 0, polling: 200 });
    await this.settle();
    return this.app.page.evaluate(() => ((clock.drawn ?? Number.NaN) - clock.dropped) / 1000);
  }

  /** Seconds from the first question that an action puts to the engine until its last answer; zero if it puts none. */
  async time(act: () => Promise<unknown>): Promise<number> {
    await this.settle();
    await this.app.page.evaluate(() => Object.assign(clock, { asked: undefined }));
    await act();
    await this.settle();
    return this.app.page.evaluate(() => (clock.answered - (clock.asked ?? clock.answered)) / 1000);
  }

  /** The peak of the tab's whole process, with all its workers. */
  async peakMegabytes(): Promise<number> {
    const { processInfo } = await (await this.browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const peak = (id: number) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000;
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peak(id)));
  }

  /** Fails unless both ends of the log can be viewed, and says how many rows it has. */
  async viewBothEnds(): Promise<string> {
    await this.app.unfold();
    for (const key of ["Home", "End"]) {
      await this.time(() => this.app.log.press(key));
      await expect(this.app.selectedRow).toContainText(/\w{4}/);
    }
    return (await this.app.rowCount.textContent()) ?? "";
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  private async settle(): Promise<void> {
    await this.app.page.waitForTimeout(QUIET_MS);
    const isIdle = (quiet: number) => clock.unanswered === 0 && performance.now() - clock.answered > quiet;
    await this.app.page.waitForFunction(isIdle, QUIET_MS, { timeout: 0, polling: 200 });
  }
}

export async function inTab<T>(url: string, use: (tab: Tab) => Promise<T>): Promise<T> {
  const tab = await Tab.open(url);
  return use(tab).finally(() => tab.close());
}
