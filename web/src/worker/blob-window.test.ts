import { expect, test } from "vitest";
import { BlobWindow } from "./blob-window";

/** A blob whose bytes tell their offset, and which notes the ranges that are streamed from it. */
function setUp(size) {
  const all = Uint8Array.from({ length: size }, (_, at) => at % 251);
  const streams = [];
  const slice = (start, end) => {
    streams.push([start, end]);
    return new Blob([all.subarray(start, end)]);
  };
  return { all, streams, blob: { size, slice }, window: new BlobWindow() };
}

test("overlapping moves forward take one stream, and give every byte", async () => {
  const { all, streams, blob, window } = setUp(950);
  for (let start = 0; start < all.length; start += 100) {
    await window.move(blob, start, 120, 1020);
    const expected = all.subarray(start, start + 120);
    expect(window.read(blob, start, expected.length)).toEqual(expected);
  }
  expect(streams).toEqual([[0, 1020]]);
});

test("a move back, over a gap or past the stream's end starts another", async () => {
  const { all, streams, blob, window } = setUp(1000);
  for (const start of [300, 200, 500, 600]) {
    await window.move(blob, start, 120, 650);
    expect(window.read(blob, start + 10, 110)).toEqual(all.subarray(start + 10, start + 120));
  }
  expect(streams.map(([start]) => start)).toEqual([300, 200, 500, 600]);
});

test("it gives nothing that it does not hold whole", async () => {
  const { blob, window } = setUp(1000);
  await window.move(blob, 100, 100, 1000);
  expect([window.read(blob, 99, 5), window.read(blob, 198, 3), window.read({ ...blob }, 100, 5)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a file that has shrunk or cannot be streamed leaves it empty", async () => {
  const { blob, window } = setUp(1000);
  const unreadable = () => {
    throw new Error("gone");
  };
  for (const broken of [
    { ...blob, size: 2000 },
    { ...blob, slice: unreadable },
  ]) {
    await window.move(broken, 900, 200, 2000);
    expect(window.read(broken, 900, 1)).toBeUndefined();
  }
});
