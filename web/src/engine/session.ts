/** The exports of wasm/src/: synchronous, and alive only in a worker. They throw an Error with a readable message. */

import type { Culprit, Report } from "./report.js";
import type {
  Buckets,
  Checkpoint,
  Comparison,
  ComparisonFormat,
  Detail,
  Document,
  Facets,
  FaultMap,
  FileLine,
  Filter,
  Format,
  LanePage,
  LaneQuery,
  Location,
  ObjectDetail,
  ObjectName,
  ObjectPage,
  ObjectQuery,
  Overview,
  PatternPage,
  PatternQuery,
  Period,
  Pin,
  PostOptions,
  Repetition,
  Row,
  RuleEntry,
  RuleText as RuleFile,
  Problem as RuleProblem,
  RuleTrial,
  SavedWork,
  SourceName,
  Tally,
  TimelineFormat,
} from "./session-types.js";

export type * from "./session-types.js";
export type { RuleFile, RuleProblem };

/** Lets the engine read the user's files on demand, so that it need not keep their text. */
export interface Host {
  /** The bytes need last only until the next call. */
  read(file: number, offset: number, length: number): Uint8Array;
  /** Called while a file is read, with the bytes of it consumed so far. */
  progress(file: number, bytes: number): void;
}

/** The engine has no database of zones. `zoneNamed` in zone.ts makes one from the browser's. */
export interface Zone {
  name: string;
  /** The seconds east of UTC at a moment, which is given in seconds since 1970. */
  offsetAt(seconds: number): number;
}

export interface Session {
  addText(name: string, text: string): void;
  /** A file may be an archive and give many sources. One that cannot be read becomes a warning. */
  addFile(name: string, file: number, size: number): void;
  /** Into how many parts a file divides; a large archive or document has none. Any session with the same rules can scan any. */
  countParts(file: number, size: number): number;
  partStart(index: number): number;
  /** How many bytes from its start a part's scan reads, unless its last line is very long. */
  partReach(): number;
  /** Changes nothing. Undefined for a small archive, which has to be cut from its start, and for an unreadable file. */
  scanPart(name: string, file: number, size: number, index: number): Uint8Array<ArrayBuffer> | undefined;
  /** For a file that has no parts. Changes nothing. */
  cutIntoParcels(name: string, file: number, size: number, take: (parcel: Uint8Array) => void): void;
  scanParcel(parcel: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
  /** The scans of all of a file's parts or parcels, in order, come to the same as `addFile`. */
  addPart(scanned: Uint8Array): void;
  checkpoint(): Checkpoint;
  /** Takes out what was added between two checkpoints, with its warnings. */
  removeBetween(from: Checkpoint, to: Checkpoint): void;
  /** Of each source from that id on. */
  sourceNames(first: number): SourceName[];
  repetitions(): Repetition[];
  restoreSource(source: number): void;
  removeSource(source: number): void;
  renameSource(source: number, name: string): void;
  shiftSource(source: number, seconds: number): void;
  /** Replaces the user's rules and scans again. A file with a problem is refused whole; the others load. */
  setRules(files: RuleFile[]): RuleProblem[];
  /** Checks a draft, with its examples, and counts its hits in the loaded logs. Changes nothing. */
  tryRules(file: RuleFile): RuleTrial;
  /** A rule file that matches this record, to start from. */
  draftRule(record: number): string;
  rules(): RuleEntry[];
  /** The ids of the rules whose patterns match in a message. */
  rulesMatching(message: string): string[];
  /** The rule files of the saved investigations that were added since the last call. */
  takeSavedRules(): RuleFile[];
  /** The text of one file with the masked logs, the user's rules, and all that the setters hold. Throws over 256 MB. */
  saveInvestigation(): string;
  /**
   * Makes `report` and `postable` answer for one object; null for everything again. A `Culprit` will do. It is cheap:
   * the views and the findings' ids stay as they are. Throws, and changes nothing, if the name is unknown or ambiguous.
   */
  setFocus(object: ObjectName | Culprit | null): void;
  /** Narrows every answer and view; `{}` widens them again. Call it after the input is added. Throws on a bad time. */
  setWindow(period: Period, zone?: Zone): void;
  /** Replaces the findings marked as not relevant, by their `key`. The report lists them in `setAside`. */
  setDismissed(keys: string[]): void;
  /**
   * Takes over a second session that holds a run that worked, read with the same rules; do not use or free it after.
   * The faults that it has too go to the report's `setAside`. Throws if it holds no text.
   */
  setGoodRun(goodRun: Session | undefined): void;
  /** What changed since the good run, whatever the focus. Throws without a good run. */
  comparison(): Comparison;
  /** `fileLines`, for a record of the good run. */
  goodLines(record: number, line: number, column: number, each: number): FileLine[];
  postableComparison(options: PostOptions): Comparison;
  /** The postable comparison; one screen of it, unless `verbose`. */
  renderedComparison(options: PostOptions, format: ComparisonFormat, verbose: boolean): string;
  /** The table for a postmortem, with the pins and with stand-ins; in UTC without a zone. The CSV is always whole. */
  timeline(options: PostOptions, format: TimelineFormat, zone: Zone | undefined, verbose: boolean): string;
  /** A pin for a record, with an empty note. Changes nothing. A pin holds no id, so it can be kept. */
  pinAt(record: number): Pin;
  /** Replaces the pins, and gives each one's record; null where its line is not in the input. No new analysis follows. */
  setPins(pins: Pin[]): (number | null)[];
  /** Text that the user has typed and not sent, for `saveInvestigation`. */
  setUnsent(text: string): void;
  /**
   * The pins, dismissed findings, unsent text and good run of the saved investigations added since the last call. The
   * session honours them until the setters replace them. Give `goodRun` to a new session's `addText`.
   */
  takeSavedWork(): SavedWork | null;
  /** Throws when the input holds no text at all. Finding ids last until the next change. */
  report(): Report;
  /** The report with stand-ins for e-mail and public IP addresses: what every export starts from. */
  postable(options: PostOptions): Report;
  /** The text of one source, or of all, with secrets masked and the stand-ins of `postable`. Throws over 256 MB. */
  redactedLog(source: number | undefined, options: PostOptions): string;
  overview(): Overview;
  lanes(query: LaneQuery): LanePage;
  facets(): Facets;
  /** A window of the list of objects. */
  objectPage(query: ObjectQuery): ObjectPage;
  objectDetail(object: number): ObjectDetail;
  /** The object that is printed at a place, with at most `each` lines on either side of that. */
  document(at: Location, each: number): Document;
  tallies(): Tally[];
  /** From a diagnosis's object to those that it breaks. Null where it has no object. */
  faultMap(diagnosis: number): FaultMap | null;
  /** Counts for the buckets between consecutive `edges`, which ascend. */
  buckets(edges: Float64Array, lanes: number[], filter: Filter): Buckets;
  /** Searches on through about so many bytes. Gives the file and offset that it will read next, if any. */
  advanceSearch(filter: Filter, bytes: number): Float64Array | undefined;
  /** Chooses the viewer's rows, in order of position, and returns how many there are. */
  select(filter: Filter): number;
  rows(start: number, count: number): Row[];
  /** The selected row that holds a record, or else the nearest one. Undefined when there are no rows. */
  rowOf(record: number): number | undefined;
  /** The next or previous selected row that belongs to a fault. */
  nextEvidence(row: number, forward: boolean): number | undefined;
  /** The first rows that pass a filter, without changing the selection. */
  peek(filter: Filter, count: number): Row[];
  /** A record and its neighbours in its own source, whatever the filter. */
  context(record: number, each: number): Row[];
  /** The line at a place near a record, with `each` more on either side. */
  fileLines(record: number, line: number, column: number, each: number): FileLine[];
  detail(record: number): Detail;
  patterns(query: PatternQuery): PatternPage;
  free(): void;
}

/** The wasm module's free functions. They need no session, and add no stand-ins: give them `postable()`. */
export interface Renderer {
  /** At most `limit` characters, least important parts dropped first; by default, what the format's tracker takes. */
  render(report: Report, format: Format, limit?: number): string;
  /** `report=1.…`: URL-safe, without `#`, and at most 32,000 characters. */
  shareFragment(report: Report): string;
  /** Takes a report's JSON, a share link or its fragment. Throws an Error with a readable message. */
  openReport(text: string): Report;
}

/** Milliseconds since 1970 in UTC, or a record's rank where `Overview.axis` is "order". */
export type Position = number;
