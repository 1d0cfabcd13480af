/** The npm libraries that end up in a bundle. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "rolldown";
import { type LicenseInfo, licensePlugin } from "rolldown-license-plugin";
import { standardTexts } from "./spdx.ts";
import type { Component } from "./text.ts";

export class BundledLibraries {
  readonly found: Component[] = [];

  /** One for each bundle: a worker's is made apart from its page's. */
  plugin(): Pick<Plugin, "name" | "generateBundle"> {
    return licensePlugin({ done: (libraries) => void this.found.push(...libraries.map(componentOf)) });
  }
}

function componentOf({ name, version, license, licenseText }: LicenseInfo): Component {
  const texts = licenseText ? [licenseText] : [...legalComments(name), ...standardTexts(license)];
  return { name: `${name} ${version}`, licence: license, texts };
}

/** A library without a licence file names its authors in these, which a minifier drops. */
function legalComments(library: string): string[] {
  return readFileSync(createRequire(import.meta.url).resolve(library), "utf8").match(/\/\*![\s\S]*?\*\//g) ?? [];
}
