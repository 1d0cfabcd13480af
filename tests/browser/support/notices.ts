import type { Page } from "@playwright/test";

/** Follows the page's link to its licences, and returns what the browser shows. */
export async function linkedNotices(page: Page): Promise<string> {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Licences" }).click();
  return (await (await opened).locator("pre").textContent()) ?? "";
}
