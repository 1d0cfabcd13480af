/** Gives the engine slices of the user's files, and turns its byte counts into progress over a whole drop. */

import type { Progress } from "../engine/protocol";
import type { Host } from "../engine/session";
import { BlobReader } from "./blob-reader";

const PROGRESS_EVERY_MS = 50;
/** The engine reads a smaller file in one piece. */
const LARGE_BYTES = 4 << 20;

/** How much of the work on a file is done once it has been cut into parcels. */
export const CUTTING_SHARE = 0.4;

export class FileHost implements Host {
  readonly reader = new BlobReader();
  private readonly files = new Map<number, { name: string; blob: Blob; bytesBefore: number }>();
  private batchBytes = 0;
  private lastReport = 0;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  startBatch(): void {
    this.batchBytes = 0;
  }

  open(file: number, name: string, blob: Blob): void {
    this.files.set(file, { name, blob, bytesBefore: this.batchBytes });
    this.batchBytes += blob.size;
  }

  reopen(file: number, blob: Blob): void {
    const entry = this.files.get(file);
    if (entry) entry.blob = blob;
  }

  close(file: number): void {
    this.files.delete(file);
    this.reader.close();
  }

  get hasLargeFile(): boolean {
    return [...this.files.values()].some(({ blob }) => blob.size > LARGE_BYTES);
  }

  /** Streams a range of a large file in, for a pass that will go on to its end. */
  async fetch(file: number, offset: number, length: number): Promise<void> {
    const blob = this.files.get(file)?.blob;
    if (blob && blob.size > LARGE_BYTES) await this.reader.prefetch(blob, offset, length, blob.size);
  }

  read(file: number, offset: number, length: number): Uint8Array {
    const entry = this.files.get(file);
    if (!entry) throw new Error("the file is no longer open");
    try {
      return this.reader.read(entry.blob, offset, length);
    } catch {
      throw new Error(`${entry.name} cannot be read; if it changed or moved, add it again`);
    }
  }

  /** The engine calls it while it cuts a file. */
  progress(file: number, bytes: number): void {
    this.advance(file, (CUTTING_SHARE * bytes) / (this.files.get(file)?.blob.size ?? bytes));
  }

  /** Says that a share of the work on a file is done. */
  advance(file: number, share: number): void {
    const entry = this.files.get(file);
    const now = performance.now();
    if (!entry || now - this.lastReport < PROGRESS_EVERY_MS) return;
    this.lastReport = now;
    this.onProgress({ name: entry.name, done: entry.bytesBefore + share * entry.blob.size, total: this.batchBytes });
  }
}
