import { expect, test } from "vitest";
import { ReadAhead } from "./read-ahead";

/** A blob whose bytes tell their offset, and a reader that counts its reads. */
function setUp(size) {
  const all = Uint8Array.from({ length: size }, (_, at) => at % 251);
  const reads = [];
  const reader = new ReadAhead((part) => {
    reads.push(part.length);
    return part.buffer;
  });
  return { all, reads, reader, blob: { slice: (start, end) => all.slice(start, end) } };
}

test("a pass over a file in small steps takes few reads, and gives every byte", () => {
  const { all, reads, reader, blob } = setUp(9_000_000);
  for (let at = 0; at < all.length; at += 100_000) {
    expect(Buffer.compare(reader.read(blob, at, 100_000), all.subarray(at, at + 100_000))).toBe(0);
  }
  expect(reads.length).toBeLessThan(7);
});

test("jumps read little, and a range past the end comes back short", () => {
  const { all, reads, reader, blob } = setUp(9_000_000);
  for (const at of [5_000_000, 100, 8_000_000])
    expect([...reader.read(blob, at, 3)]).toEqual([...all.slice(at, at + 3)]);
  expect(reads).toEqual([65536, 65536, 65536]);
  expect(reader.read(blob, all.length - 2, 5)).toHaveLength(2);
});

test("what was read before is given up at the next read", () => {
  const { reader, blob } = setUp(200_000);
  const first = reader.read(blob, 100_000, 3);
  reader.read(blob, 0, 3);
  expect(first.buffer.byteLength).toBe(0);
});
