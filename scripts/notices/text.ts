/** The text of NOTICES.txt: what an artefact holds, and each licence in full. */

import { readFileSync } from "node:fs";

export const NOTICES_FILE = "NOTICES.txt";

export interface Component {
  /** With its version. */
  name: string;
  /** An SPDX expression. */
  licence: string;
  texts: string[];
}

const RULE = "-".repeat(80);

/** Most crates carry the same Apache text, so texts that differ only in their spacing are given once. */
export function noticesOf(components: Component[]): string {
  const licence = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
  const all = [{ name: "firstfault", licence: "Apache-2.0", texts: [licence] }, ...components];
  const shared = new Map<string, { text: string; names: Set<string> }>();
  for (const { name, texts } of all) {
    if (texts.length === 0) throw new Error(`${name} has no licence text`);
    for (const text of texts) {
      const key = text.replace(/\s+/g, "");
      const entry = shared.get(key) ?? { text: text.replaceAll("\r", "").trimEnd(), names: new Set() };
      shared.set(key, entry);
      entry.names.add(name);
    }
  }
  return `${[
    "firstfault, and the software of others that this copy holds. The licences follow in full.",
    all.map(({ name, licence }) => `${name}: ${licence}`).join("\n"),
    ...Array.from(shared.values(), ({ text, names }) => `${RULE}\n${[...names].join("\n")}\n${RULE}\n\n${text}`),
  ].join("\n\n")}\n`;
}
