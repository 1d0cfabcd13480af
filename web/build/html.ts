/** The two forms of the page, each under a Content-Security-Policy that reaches no other origin. */

import { createHash } from "node:crypto";

/** index.html, which loads its parts from beside itself. */
export function linkedPage(template: string, paths: { script: string; styles: string }): string {
  return fill(template, {
    policy: policy({ scripts: "'self'", styles: "'self'", own: "'self'" }),
    styles: `<link rel="stylesheet" href="${paths.styles}" />`,
    notices: "",
    scripts: `<script src="${paths.script}"></script>`,
  });
}

/** firstfault.html, which holds everything and may connect to nothing. */
export function singlePage(template: string, texts: { scripts: string[]; styles: string; notices: string }): string {
  const scripts = texts.scripts.map((script) => script.replace(/<(?=\/script|!--)/gi, "\\x3C"));
  return fill(template, {
    policy: policy({ scripts: scripts.map(hashSource).join(" "), styles: hashSource(texts.styles) }),
    styles: `<style>${texts.styles}</style>`,
    notices: `<pre id="notices" hidden>${texts.notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`,
    scripts: scripts.map((script) => `<script>${script}</script>`).join(""),
  });
}

function policy({ scripts, styles, own }: { scripts: string; styles: string; own?: string }): string {
  const directives = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    `worker-src blob:${own ? ` ${own}` : ""}`,
    `connect-src ${own ?? "'none'"}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}" />`;
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function fill(template: string, parts: Record<string, string>): string {
  return template.replace(/<!-- (\w+) -->/g, (comment, name: string) => parts[name] ?? comment);
}
