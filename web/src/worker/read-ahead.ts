/** Reads ranges of blobs. Each read is a round trip to another process, so it makes few and large ones. */

const LEAST_BYTES = 64 << 10;
/** Whoever asks for this much has gathered their reads already. */
const LARGE_BYTES = 2 << 20;
const MOST_AHEAD_BYTES = 16 << 20;

export class ReadAhead {
  private held: { blob: Blob; start: number; bytes: ArrayBuffer } | undefined;

  constructor(private readonly readWhole = (blob: Blob) => new FileReaderSync().readAsArrayBuffer(blob)) {}

  /** The bytes last until the next call. */
  read(blob: Blob, offset: number, length: number): Uint8Array {
    let held = this.held?.blob === blob ? this.held : undefined;
    const heldStart = held?.start ?? 0;
    const heldEnd = heldStart + (held?.bytes.byteLength ?? 0);
    if (!held || offset < heldStart || offset + length > heldEnd) {
      const goesOn = offset >= heldStart && offset <= heldEnd && length < LARGE_BYTES;
      const ahead = Math.max(LEAST_BYTES, goesOn ? Math.min(4 * (heldEnd - heldStart), MOST_AHEAD_BYTES) : 0);
      this.release();
      held = { blob, start: offset, bytes: this.readWhole(blob.slice(offset, offset + Math.max(length, ahead))) };
      this.held = held;
    }
    return new Uint8Array(held.bytes).subarray(offset - held.start, offset - held.start + length);
  }

  /**
   * Left to the garbage collector, the buffers of one pass over a large file pile up to most of its size. Sent down a
   * channel that then closes, each is freed at once; `ArrayBuffer.transfer` would leave Chromium's own hold on it.
   */
  release(): void {
    if (!this.held) return;
    const { port1, port2 } = new MessageChannel();
    port1.postMessage(null, [this.held.bytes]);
    port1.close();
    port2.close();
    this.held = undefined;
  }
}
