/** Brings a session in line with a run's inputs, reading only those that it does not hold yet. */

import type { Analysis, Loaded } from "../engine/protocol";
import type { Checkpoint, RuleFile, RuleProblem, SavedWork, Session } from "../engine/session";
import type { Input, Origin, SourceEdit } from "../engine/workspace";
import { CUTTING_SHARE, type FileHost } from "./file-host";
import type { SplitFile } from "./file-parts";
import { WorkerPool } from "./worker-pool";

interface HeldSource {
  id: number;
  label: string;
  /** As it was read, which is what undoing every edit returns to. */
  first: Required<SourceEdit>;
  now: Required<SourceEdit>;
}

interface HeldInput {
  between: [Checkpoint, Checkpoint];
  sources: HeldSource[];
  savedRules: RuleFile[];
  savedWork: SavedWork | null;
}

export class Loader {
  private readonly held = new Map<number, HeldInput>();
  /** All that are in use. */
  rules: RuleFile[] = [];
  private ruleProblems: RuleProblem[] = [];

  constructor(
    readonly session: Session,
    readonly host: FileHost,
    private readonly spawn: (port: MessagePort) => void,
  ) {}

  /** Whether it holds inputs, none of which is still wanted. */
  isStale(inputs: Input[]): boolean {
    return this.held.size > 0 && !inputs.some((input) => this.held.has(input.key));
  }

  async read(inputs: Input[], rules: RuleFile[]): Promise<Omit<Loaded, "analysis">> {
    const added = inputs.filter((input) => !this.held.has(input.key));
    this.dropMissing(inputs);
    this.useRules(rules);
    await this.addNew(added);
    const savedRules = this.useRules(rules);
    const skipped = added.filter(({ key }) => this.held.get(key)?.sources.length === 0).map(({ name }) => name);
    for (const input of inputs) this.applyEdits(input);
    const savedWork = inputs.flatMap(({ id, key, isUnpacked }) => {
      const work = this.held.get(key)?.savedWork;
      return work && !isUnpacked && Object.values(work).some((part) => part?.length) ? [{ input: id, work }] : [];
    });
    return { ruleProblems: this.ruleProblems, savedRules, savedWork, skipped };
  }

  analyse(inputs: Input[]): Omit<Analysis, "comparison" | "unused"> {
    const report = this.session.report();
    const reported = new Set(report.sources.map(({ id }) => id));
    const repetitions = new Map(this.session.repetitions().map((each) => [each.source, each]));
    const originsOf = (input: Input): Origin[] =>
      (this.held.get(input.key)?.sources ?? [])
        .filter(({ id }) => reported.has(id) || repetitions.has(id))
        .map(({ id, label, now: { name, shiftSeconds } }) => {
          const { records = 0, copyOf = null } = repetitions.get(id) ?? {};
          return { source: id, input: input.id, label, name, shiftSeconds, repeated: records, copyOf };
        });
    return { report, overview: this.session.overview(), origins: inputs.flatMap(originsOf) };
  }

  private dropMissing(inputs: Input[]): void {
    const wanted = new Set(inputs.map((input) => input.key));
    for (const [key, { between }] of this.held) {
      if (wanted.has(key)) continue;
      this.session.removeBetween(...between);
      this.held.delete(key);
      this.host.close(key);
    }
  }

  /** Returns those of saved investigations that are used. A file of the user's takes the place of one of its name. */
  private useRules(rules: RuleFile[]): RuleFile[] {
    const saved = new Map(
      [...this.held.values()].flatMap((input) => input.savedRules).map((file) => [file.name, file]),
    );
    for (const { name } of rules) saved.delete(name);
    const wanted = [...rules, ...saved.values()];
    if (JSON.stringify(wanted) !== JSON.stringify(this.rules)) this.ruleProblems = this.session.setRules(wanted);
    this.rules = wanted;
    return [...saved.values()];
  }

  private async addNew(added: Input[]): Promise<void> {
    this.host.startBatch();
    const files = new Map(added.flatMap((input) => this.open(input)).map((file) => [file.key, file]));
    const pool = new WorkerPool(this.session, this.host, [...files.values()], this.rules, this.spawn);
    try {
      for (const input of added) {
        const before = this.session.checkpoint();
        const file = files.get(input.key);
        try {
          if (file) await this.addFile(file, pool);
          else this.session.addText(input.name, String(input.content));
        } finally {
          // Also the part of a file that broke off is held, so that it can be dropped.
          this.hold(input, before);
        }
      }
    } finally {
      pool.stop();
    }
  }

  private open({ key, name, content }: Input): SplitFile[] {
    if (typeof content === "string") return [];
    this.host.open(key, name, content);
    return [{ key, name, content, count: this.session.countParts(key, content.size) }];
  }

  private async addFile(file: SplitFile, pool: WorkerPool): Promise<void> {
    if (await this.addScans(file, pool, pool.placesOf(file), 0)) return;
    const parcels: number[] = [];
    this.session.cutIntoParcels(file.name, file.key, file.content.size, (parcel) =>
      parcels.push(pool.addParcel(parcel)),
    );
    await this.addScans(file, pool, parcels, CUTTING_SHARE);
  }

  /** Says whether there were any. `done` is how much of the file's work came before. */
  private async addScans({ key, name }: SplitFile, pool: WorkerPool, places: number[], done: number): Promise<boolean> {
    let scanned = 0;
    for (const place of places) {
      const scan = await pool.take(place);
      if (!scan) continue;
      this.session.addPart(scan);
      scanned += 1;
      this.host.advance(key, done + ((1 - done) * scanned) / places.length);
    }
    if (scanned > 0 && scanned < places.length) {
      throw new Error(`${name} cannot be read; if it changed or moved, add it again.`);
    }
    return scanned > 0;
  }

  private hold({ key }: Input, before: Checkpoint): void {
    const seen = new Map<string, number>();
    const sources = this.session.sourceNames(before.sources).map(({ name, shiftSeconds }, at) => {
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const first = { name, shiftSeconds, removed: false };
      return { id: before.sources + at, label: `${seen.get(name)} ${name}`, first, now: first };
    });
    this.held.set(key, {
      between: [before, this.session.checkpoint()],
      sources,
      savedRules: this.session.takeSavedRules(),
      savedWork: this.session.takeSavedWork(),
    });
  }

  private applyEdits(input: Input): void {
    for (const source of this.held.get(input.key)?.sources ?? []) {
      const { id, now } = source;
      const wanted = { ...source.first, ...input.edits[source.label] };
      if (wanted.name !== now.name) this.session.renameSource(id, wanted.name);
      if (wanted.shiftSeconds !== now.shiftSeconds) this.session.shiftSource(id, wanted.shiftSeconds);
      if (wanted.removed !== now.removed) this.session[wanted.removed ? "removeSource" : "restoreSource"](id);
      source.now = wanted;
    }
  }
}
