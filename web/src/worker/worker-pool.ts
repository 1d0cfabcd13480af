/**
 * Scans parts of files, and parcels, on this worker and on scan workers.
 *
 * This worker never waits: with nothing left to hand out, it scans what a scan worker still owes. So one that
 * starts late, stalls or dies costs time and nothing else.
 */

import type { RuleFile, Session } from "../engine/session";
import type { FileHost } from "./file-host";
import { type Run, type Scan, type SplitFile, scanTask, type Task } from "./file-parts";
import type { FromScanWorker, ToScanWorker } from "./scan-worker";

const MAX_SCAN_WORKERS = 5;
/** A scan worker takes about as long to start as this much takes to scan. */
const BYTES_PER_SCAN_WORKER = 8 << 20;
/** What it costs to open a file, however small. */
const BYTES_PER_FILE = 64 << 10;
/** A scan worker is kept this far ahead, as it can be given more only between this worker's own scans. */
const QUEUED_BYTES = 6 << 20;
/** Long runs are cheaper to read, and short ones let all workers finish together. */
const LONGEST_RUN = 6;

/** While one parcel is scanned, about so many are cut. */
const PARCELS_PER_SCAN = 3;

interface ScanWorker {
  port: MessagePort;
  /** The weight of what it has been given, and has not answered. */
  queued: number;
}

export class WorkerPool {
  /** By place, those that have no scan yet. Each part is a run of one. */
  private readonly unscanned = new Map<number, Task>();
  /** By place: about how many bytes it takes to scan. */
  private readonly weights: number[] = [];
  private readonly scans = new Map<number, Scan>();
  private readonly firstPlaces = new Map<number, number>();
  private readonly workers: ScanWorker[] = [];
  private readonly pause = new MessageChannel();
  /** The places of the parcels that nobody has been given. They come before any part that is left. */
  private readonly parcels: number[] = [];
  private readonly parts: number;
  private own: ReturnType<typeof scanTask> | undefined;
  private handedOut = 0;
  private work = 0;

  /** `spawn` has the page start a scan worker on a port. */
  constructor(
    private readonly session: Session,
    private readonly host: FileHost,
    files: SplitFile[],
    private readonly rules: RuleFile[],
    private readonly spawn: (port: MessagePort) => void,
  ) {
    for (const file of files) {
      this.firstPlaces.set(file.key, this.weights.length);
      const weight = Math.max(BYTES_PER_FILE, file.content.size / file.count);
      for (let first = 0; first < file.count; first += 1)
        this.add((place) => ({ file, first, length: 1, place }), weight);
    }
    this.parts = this.weights.length;
    this.startWorkers();
  }

  placesOf({ key, count }: SplitFile): number[] {
    return Array.from({ length: count }, (_, index) => (this.firstPlaces.get(key) ?? 0) + index);
  }

  /** Gives its place. No answer gets in while a file is being cut, so each scan worker is dealt what it should manage. */
  addParcel(bytes: Uint8Array): number {
    const task = this.add((place) => ({ bytes, place }), this.session.partStart(1));
    this.startWorkers();
    const worker = this.workers[task.place % Math.max(this.workers.length, PARCELS_PER_SCAN)];
    if (worker) this.give(worker, task);
    else this.parcels.push(task.place);
    return task.place;
  }

  async take(place: number): Promise<Scan> {
    while (!this.scans.has(place)) {
      for (const worker of this.workers) this.keepBusy(worker);
      this.own ??= scanTask(this.session, this.host, this.nextTask() ?? this.lastUnscanned());
      const { value, done } = await this.own.next();
      if (done) this.own = undefined;
      else this.keep(...value);
      if (this.workers.length > 0) await this.receiveMessages();
    }
    const scan = this.scans.get(place);
    this.scans.delete(place);
    return scan;
  }

  stop(): void {
    for (const { port } of this.workers) {
      port.postMessage({ kind: "stop" } satisfies ToScanWorker);
      port.onmessage = null;
    }
    this.pause.port1.close();
    this.host.reader.close();
  }

  private add(taskAt: (place: number) => Task, weight: number): Task {
    const task = taskAt(this.weights.length);
    this.unscanned.set(task.place, task);
    this.weights.push(weight);
    this.work += weight;
    return task;
  }

  /** As many as there is work and cores for. */
  private startWorkers(): void {
    const wanted = Math.min(
      MAX_SCAN_WORKERS,
      navigator.hardwareConcurrency - 1,
      Math.floor(this.work / BYTES_PER_SCAN_WORKER) - 1,
    );
    while (this.workers.length < wanted) {
      const { port1, port2 } = new MessageChannel();
      // Until it is ready, it counts as busy.
      const worker = { port: port1, queued: 2 * QUEUED_BYTES };
      port1.onmessage = ({ data }: MessageEvent<FromScanWorker>) => {
        if (data.kind === "scanned") this.keep(data.place, data.scan);
        worker.queued -= data.kind === "scanned" ? (this.weights[data.place] ?? 0) : 2 * QUEUED_BYTES;
        this.keepBusy(worker);
      };
      port1.postMessage({ kind: "rules", rules: this.rules } satisfies ToScanWorker);
      this.workers.push(worker);
      this.spawn(port2);
    }
  }

  private keepBusy(worker: ScanWorker): void {
    while (worker.queued <= QUEUED_BYTES) {
      const task = this.nextTask();
      if (!task) return;
      this.give(worker, task);
    }
  }

  private give(worker: ScanWorker, task: Task): void {
    worker.queued += (this.weights[task.place] ?? 0) * ("length" in task ? task.length : 1);
    worker.port.postMessage({ kind: "scan", task } satisfies ToScanWorker);
  }

  /** Two workers may have scanned the same. */
  private keep(place: number, scan: Scan): void {
    if (this.unscanned.delete(place)) this.scans.set(place, scan);
  }

  private nextTask(): Task | undefined {
    const parcel = this.parcels.shift();
    if (parcel !== undefined) return this.unscanned.get(parcel);
    if (this.handedOut === this.parts) return undefined;
    const part = this.unscanned.get(this.handedOut) as Run;
    const fair = Math.ceil((this.parts - this.handedOut) / (2 * (this.workers.length + 1)));
    const length = Math.min(LONGEST_RUN, fair, part.file.count - part.first);
    this.handedOut += length;
    return { ...part, length };
  }

  /** Scan workers work from the front of their queues, so this worker takes from the back. */
  private lastUnscanned(): Task {
    return [...this.unscanned.values()].at(-1) as Task;
  }

  /** Lets messages in. A timer would wait four milliseconds each time. */
  private receiveMessages(): Promise<unknown> {
    return new Promise((resolve) => {
      this.pause.port1.onmessage = resolve;
      this.pause.port2.postMessage(null);
    });
  }
}
