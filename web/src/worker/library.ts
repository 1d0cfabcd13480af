/** The entry of the npm package's worker, which carries out one order. */

import { initSync } from "#wasm/full";
import { messageOf } from "../engine/errors";
import type { Answer, Order } from "../library/browser/orders";
import { type Bytes, logTasks, reportTasks } from "../library/tasks";
import { ReadAhead } from "./read-ahead";

const reader = new ReadAhead();

const bytesOf = (blob: Blob): Bytes => ({
  size: blob.size,
  read: (offset, length) => reader.read(blob, offset, length),
});

function carryOut(order: Order): unknown {
  initSync({ module: order.wasm });
  if ("args" in order) return Reflect.apply(reportTasks[order.task], undefined, order.args);
  const logs = order.job.logs.map(({ name, content }) => ({
    name,
    content: typeof content === "string" ? content : bytesOf(content),
  }));
  return logTasks[order.task]({ ...order.job, logs });
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  try {
    postMessage({ value: carryOut(data) } satisfies Answer);
  } catch (error) {
    postMessage({ error: messageOf(error) } satisfies Answer);
  }
});
