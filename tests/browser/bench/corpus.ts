/** Makes the logs that the benchmark reads. */

import { closeSync, openSync, writeSync } from "node:fs";
import { stamp } from "../support/generated-logs";

type Line = (at: number) => string;

const hex = (at: number) => (Math.imul(at + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, "0");
const word = (at: number) => hex(at).replace(/\d/g, (digit) => "ghijklmnop"[Number(digit)] ?? "");
const pod = (at: number) => `shop/web-${hex(at >> 8)}`;

const probe: Line = (at) =>
  `"Probe failed" probeType="Readiness" pod="${pod(at)}" output="dial tcp 10.1.0.4:8080: connect: connection refused"`;

function routine(at: number): string {
  if (at % 20 === 0) return probe(at);
  return `"SyncLoop (PLEG): event for pod" pod="${pod(at)}" event=&{ID:${hex(at)} Type:ContainerStarted Data:${hex(at).repeat(8)}}`;
}

function klog(at: number, level: string, message: string): string {
  const time = stamp(at / 100);
  return `${level}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 23)}000     912 kubelet.go:2115] ${message}`;
}

const request: Line = (at) =>
  `"HTTP" verb="GET" URI="/api/v1/namespaces/shop/pods/web-${hex(at >> 8)}?resourceVersion=${at}" latency="${at % 997}µs" ` +
  `userAgent="kubelet/v1.34.0 (linux/amd64)" audit-ID="${hex(at)}-5c1e-4b7a-9f30-${hex(at * 3)}41d2" srcIP="10.1.0.4:52114" resp=200`;

const journal = (at: number, line: string) => `${stamp(at / 100).replace("Z", "+0000")} n1 kubelet[912]: ${line}`;

const distinctError: Line = (at) => journal(at, klog(at, "E", `${word(at)} cannot be ${word(at * 7)} any longer`));
const distinctNews: Line = (at) => journal(at, klog(at, "I", `${word(at)} has been ${word(at * 7)} once more`));

/** A line of these would take quadratic time if any reader of the masking went back over it. */
const SECRET_KEYWORDS = [
  "secret=",
  "token=<",
  "kind: Secret {data:{",
  'secret:\\"',
  "-----BEGIN PRIVATE KEY-----",
  "-----END PRIVATE KEY-----",
  "BEGIN PRIVATE KEY- aaaaaaaaaaaaaaaaaaaaaaaa ",
  "eyJh",
  "://a:@",
  "curl -u ",
  "bearer ",
  "Authorization:",
  "password: |\n ",
  "name: password ",
  "certificate key",
  "1.",
  "a@",
  "2a01:",
];

export const SHAPES = {
  journal: (at) => journal(at, klog(at, "I", routine(at))),
  "API server": (at) => klog(at, "I", request(at)),
  "JSON journal": (at) =>
    JSON.stringify({
      __REALTIME_TIMESTAMP: `${Date.parse(stamp(at / 100))}000`,
      _HOSTNAME: "n1",
      SYSLOG_IDENTIFIER: "kubelet",
      MESSAGE: klog(at, "I", routine(at)),
    }),
  "CRI log": (at) => `${stamp(at / 100)} stderr F ${klog(at, "I", routine(at))}`,
  "all errors": (at) => journal(at, klog(at, "E", probe(at))),
  "distinct lines": (at) => (at % 20 === 0 ? distinctError(at) : distinctNews(at)),
  "distinct errors": distinctError,
  "no format": (at) => `Waiting for the peers of ${pod(at)} to answer before it starts serving on port ${at}`,
  "nothing but the keywords of secrets": (at) => SECRET_KEYWORDS[at % SECRET_KEYWORDS.length]?.repeat(4000) ?? "",
} satisfies Record<string, Line>;

export function writeLog(path: string, bytes: number, line: Line): void {
  const file = openSync(path, "w");
  for (let at = 0, written = 0; written < bytes; at += 50) {
    written += writeSync(file, Array.from({ length: 50 }, (_, offset) => `${line(at + offset)}\n`).join(""));
  }
  closeSync(file);
}
