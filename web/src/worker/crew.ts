/**
 * Scans shares of files on this worker and on helpers, and gives the scans back in order.
 *
 * This worker never waits: with nothing left to hand out, it scans what a helper still owes. So a helper that starts
 * late, stalls or dies costs time and nothing else.
 */

import type { RuleFile, Session } from "../engine/session";
import type { FileHost } from "./file-host";
import type { FromHelper, ToHelper } from "./helper";
import { type Run, type Scan, type SharedFile, scanRun } from "./shares";

const MAX_HELPERS = 5;
/** A helper takes about as long to start as this much takes to scan. */
const BYTES_PER_HELPER = 8 << 20;
/** What it costs to open a file, however small. */
const BYTES_PER_FILE = 64 << 10;
/** A helper is kept this far ahead, as it can be given more only between this worker's own scans. */
const QUEUED_BYTES = 6 << 20;
/** Long runs are cheaper to read, and short ones let all workers finish together. */
const LONGEST_RUN = 6;

const weight = ({ file }: Run) => Math.max(BYTES_PER_FILE, file.content.size / file.count);

export class Crew {
  /** Each as a run of one. */
  private readonly shares: Run[] = [];
  private readonly scans = new Map<number, Scan>();
  private readonly ports: MessagePort[] = [];
  private readonly pause = new MessageChannel();
  private own: ReturnType<typeof scanRun> | undefined;
  private handedOut = 0;
  private taken = 0;

  constructor(
    private readonly session: Session,
    private readonly host: FileHost,
    files: SharedFile[],
  ) {
    for (const file of files) {
      for (let first = 0; first < file.count; first += 1) {
        this.shares.push({ file, first, length: 1, place: this.shares.length });
      }
    }
  }

  /** Takes on as many helpers as there is work and cores for. `hire` has the page start one on a port. */
  recruit(rules: RuleFile[], hire: (port: MessagePort) => void): void {
    const work = this.shares.reduce((sum, share) => sum + weight(share), 0);
    const wanted = Math.min(MAX_HELPERS, navigator.hardwareConcurrency - 1, Math.floor(work / BYTES_PER_HELPER) - 1);
    while (this.ports.length < wanted) {
      const { port1, port2 } = new MessageChannel();
      this.lead(port1, rules);
      hire(port2);
    }
  }

  /** The next share's scan. */
  async take(): Promise<Scan> {
    while (!this.scans.has(this.taken)) {
      this.own ??= scanRun(this.session, this.host, this.nextRun() ?? this.lastOwed());
      const { value, done } = await this.own.next();
      if (done) this.own = undefined;
      else this.scans.set(...value);
      if (this.ports.length > 0) await this.hearHelpers();
    }
    const scan = this.scans.get(this.taken);
    this.scans.delete(this.taken++);
    return scan;
  }

  dismiss(): void {
    for (const port of this.ports) {
      port.postMessage({ kind: "leave" } satisfies ToHelper);
      port.onmessage = null;
    }
    this.pause.port1.close();
    this.host.window.close();
  }

  private lead(port: MessagePort, rules: RuleFile[]): void {
    const send = (message: ToHelper) => port.postMessage(message);
    let queued = 0;
    port.onmessage = ({ data }: MessageEvent<FromHelper>) => {
      if (data.kind === "scanned") {
        queued -= weight(this.shares[data.place] as Run);
        if (data.place >= this.taken) this.scans.set(data.place, data.scan);
      }
      while (queued <= QUEUED_BYTES) {
        const run = this.nextRun();
        if (!run) break;
        queued += weight(run) * run.length;
        send({ kind: "scan", run });
      }
    };
    send({ kind: "rules", rules });
    this.ports.push(port);
  }

  private nextRun(): Run | undefined {
    const share = this.shares[this.handedOut];
    if (!share) return undefined;
    const fair = Math.ceil((this.shares.length - this.handedOut) / (2 * (this.ports.length + 1)));
    const length = Math.min(LONGEST_RUN, fair, share.file.count - share.first);
    this.handedOut += length;
    return { ...share, length };
  }

  /** Helpers work from the front of their queues, so this worker takes from the back. */
  private lastOwed(): Run {
    return this.shares.findLast(({ place }) => !this.scans.has(place)) as Run;
  }

  /** Lets messages in. A timer would wait four milliseconds each time. */
  private hearHelpers(): Promise<unknown> {
    return new Promise((resolve) => {
      this.pause.port1.onmessage = resolve;
      this.pause.port2.postMessage(null);
    });
  }
}
