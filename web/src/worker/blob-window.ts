/**
 * A window that slides forward over a blob. A stream into one buffer costs a browser half of what separate reads do,
 * and leaves no garbage.
 */

interface Stream {
  reader: ReadableStreamBYOBReader;
  /** Where in the blob it ends. */
  end: number;
}

export class BlobWindow {
  private buffer = new ArrayBuffer(0);
  private blob: Blob | undefined;
  private stream: Stream | undefined;
  private start = 0;
  private filled = 0;

  /**
   * Moves to a range, and is told how far later moves may go. Where streams fail, it is left empty, and whoever reads
   * the blob in another way finds out why.
   */
  async move(blob: Blob, start: number, length: number, furthest: number): Promise<void> {
    const wanted = Math.min(length, blob.size - start);
    try {
      const reader = this.continueFrom(blob, start, wanted) ?? this.open(blob, start, wanted, furthest);
      while (this.filled < wanted) {
        const { value, done } = await reader.read(new Uint8Array(this.buffer, this.filled, wanted - this.filled));
        if (done) return this.close();
        this.buffer = value.buffer;
        this.filled += value.length;
      }
    } catch {
      this.close();
    }
  }

  /** The bytes last until the next move. */
  read(blob: Blob, offset: number, length: number): Uint8Array | undefined {
    const isHeld = blob === this.blob && offset >= this.start && offset + length <= this.start + this.filled;
    return isHeld ? new Uint8Array(this.buffer, offset - this.start, length) : undefined;
  }

  close(): void {
    this.stream?.reader.cancel().catch(() => undefined);
    this.stream = undefined;
    this.blob = undefined;
    this.buffer = new ArrayBuffer(0);
  }

  private continueFrom(blob: Blob, start: number, length: number): ReadableStreamBYOBReader | undefined {
    const skipped = start - this.start;
    const follows = blob === this.blob && skipped >= 0 && skipped <= this.filled && length <= this.buffer.byteLength;
    if (!this.stream || !follows || start + length > this.stream.end) return undefined;
    new Uint8Array(this.buffer).copyWithin(0, skipped, this.filled);
    this.start = start;
    this.filled -= skipped;
    return this.stream.reader;
  }

  private open(blob: Blob, start: number, length: number, furthest: number): ReadableStreamBYOBReader {
    const spare = this.buffer;
    this.close();
    const end = Math.max(furthest, start + length);
    this.stream = { reader: blob.slice(start, end).stream().getReader({ mode: "byob" }), end };
    this.buffer = spare.byteLength >= length ? spare : new ArrayBuffer(length);
    this.blob = blob;
    this.start = start;
    this.filled = 0;
    return this.stream.reader;
  }
}
