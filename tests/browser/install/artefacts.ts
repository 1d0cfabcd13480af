/** What `make package` has built, and the job that each artefact must do. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cliReport, ROOT, runIn, scenarioPath } from "../support/programs";

const PACKAGES = join(ROOT, "target/packages");

export const LOGS = scenarioPath("expired-certificate");
export const NAMES = readdirSync(LOGS).sort();
/** What the checkout's own build says of these logs. */
export const EXPECTED = cliReport(LOGS, NAMES);

export function artefact(name: RegExp): string {
  const found = readdirSync(PACKAGES).filter((file) => name.test(file));
  if (found.length !== 1) throw new Error(`${found.length} files in ${PACKAGES} match ${name}`);
  return join(PACKAGES, ...found);
}

export function unpack(name: RegExp, folder: string, ...options: string[]): void {
  runIn(folder)("tar", "--extract", "--gzip", "--file", artefact(name), ...options);
}
