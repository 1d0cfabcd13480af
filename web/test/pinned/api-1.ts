/** A user's program that leans on every name and type of the package. It must compile for ever: only add to it. */

import {
  analyze,
  analyzeForPosting,
  type Confidence,
  type Content,
  type Diagnosis,
  type Effect,
  type Evidence,
  type Fact,
  type Finding,
  type Format,
  type Library,
  type Log,
  type NamedLog,
  type Options,
  type Outcome,
  openReport,
  type PostOptions,
  type Report,
  type Role,
  type RuleFile,
  redact,
  render,
  type Secret,
  type Source,
  type Step,
  shareFragment,
  type Verdict,
} from "firstfault";
import {
  FirstFaultElement,
  type HostLog,
  type HostMessage,
  type InsertFormat,
  type PageMessage,
} from "firstfault/element";

/** Compiles when a `Found` can be used as a `Pinned`. `any` could, so it is refused. */
declare function gives<Found extends Pinned, Pinned>(...refused: 0 extends 1 & Found ? [never] : []): void;

// What the package takes.

declare const chunks: AsyncIterable<Uint8Array | string>;
const contents: Content[] = ["text", new Uint8Array(), new Blob([]), new ReadableStream<Uint8Array>(), chunks];
const named: NamedLog = { name: "kubelet.log", content: "text" };
const logs: Log[] = [...contents, named];
const rules: RuleFile[] = [{ name: "own.yaml", text: "version: 1" }];
const options: Options = { rules, signal: AbortSignal.abort() };
const hidden: PostOptions = { hosts: true, words: ["acme"] };
const formats: Format[] = ["text", "markdown", "jira", "html"];
const library: Library = { analyze, analyzeForPosting, redact, render, shareFragment, openReport };

const report = await library.analyze(logs, options);
export const reports: Report[] = await Promise.all([
  analyze("text"),
  analyze(named, {}),
  analyzeForPosting(logs),
  analyzeForPosting("text", { ...options, ...hidden }),
  openReport("report=1."),
]);
export const texts: string[] = await Promise.all([
  redact(logs),
  redact("text", { ...options, ...hidden }),
  render(report, "text"),
  ...formats.map((format) => render(report, format, 1000)),
  shareFragment(report),
]);

// @ts-expect-error: a number is no log
await analyze(1);

// What it gives.

gives<typeof report, Report>();
gives<
  Report,
  {
    schema: 1;
    verdict: Verdict;
    coverage: string;
    fingerprint?: string | null;
    diagnoses: Diagnosis[];
    recovered: Diagnosis[];
    harmless: Diagnosis[];
    risks: Diagnosis[];
    facts: Fact[];
    sources: Source[];
    secrets: Secret[];
    warnings: string[];
  }
>();
gives<
  Finding,
  {
    id: number;
    rule: string | null;
    title: string;
    count: number;
    outcome: Outcome;
    first: string | null;
    last: string | null;
    subjects: string[];
    evidence: Evidence[];
  }
>();
gives<
  Diagnosis,
  Finding & {
    role: Role;
    confidence: Confidence;
    explanation: string;
    fix: string[];
    next: Step[];
    likely: string[];
    reasons: string[];
    references: string[];
    effects: Effect[];
  }
>();
gives<Effect, Finding & { parent: number; reason: string }>();
gives<Step, { command: string; where: string; why: string }>();
gives<Evidence, { source: string; line: number; column: number; text: string; time: string | null; record: number }>();
gives<Fact, { id: string; kind: string; name: string; version: string | null }>();
gives<Secret, { kind: string; source: string; line: number }>();
gives<
  Source,
  {
    id: number;
    name: string;
    records: number;
    from: string | null;
    to: string | null;
    nodes: string[];
    components: string[];
    yearGuessed: boolean;
    zoneGuessed: boolean;
    shiftSeconds: number;
    suggestedShiftSeconds: number | null;
  }
>();

// A record's keys must match both ways, as a user's `switch` must.
({ "cause-found": 0, "needs-more-logs": 0, unrecognized: 0, "no-fault": 0 }) satisfies Record<Verdict, 0>;
({ high: 0, medium: 0, low: 0 }) satisfies Record<Confidence, 0>;
({ live: 0, unknown: 0, recovered: 0 }) satisfies Record<Outcome, 0>;
({ cause: 0, symptom: 0, harmless: 0, recovery: 0 }) satisfies Record<Role, 0>;
({ distribution: 0, runtime: 0, cni: 0, addon: 0, component: 0 }) satisfies Record<Fact["kind"], 0>;

// The element, and the messages of its frame.

const element = document.createElement("first-fault");
const hostLogs: HostLog[] = [
  { name: "a", content: "text" },
  { name: "b", content: new Blob([]) },
];
export const isElement: boolean = element instanceof FirstFaultElement;
export const shown: Report[] = [await element.analyze("text"), await element.analyze(hostLogs)];
export const insertFormats: InsertFormat[] = ["markdown", "jira", "text"];
export const sent: HostMessage[] = [
  { type: "ping" },
  { type: "analyze", logs: hostLogs },
  { type: "analyze", id: 1, logs: [] },
  { type: "analyze", id: "one", logs: [] },
];

type Insertion = { format: InsertFormat; text: string; report: Report };
gives<typeof element, FirstFaultElement>();
gives<HTMLElementEventMap["firstfault-ready"], CustomEvent<null>>();
gives<HTMLElementEventMap["firstfault-report"], CustomEvent<{ report: Report }>>();
gives<HTMLElementEventMap["firstfault-insert"], CustomEvent<Insertion>>();
gives<HTMLElementEventMap["firstfault-error"], CustomEvent<{ message: string }>>();

type Heard<Type extends PageMessage["type"]> = Extract<PageMessage, { type: Type }>;
gives<Heard<"ready">, { type: "ready" }>();
gives<Heard<"report">, { id?: string | number; report: Report }>();
gives<Heard<"error">, { id?: string | number; message: string }>();
gives<Heard<"insert">, Insertion>();
