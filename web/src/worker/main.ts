/** The worker's entry: starts the wasm that the page hands it, and answers calls in order. */

import * as full from "#wasm/full";
import * as lean from "#wasm/lean";
import { messageOf } from "../engine/errors";
import type { Reply, Request } from "../engine/protocol";
import type * as contract from "../engine/session";
import { help } from "./helper";
import { createService } from "./service";

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, transfer);

let engine: typeof lean | typeof full = lean;
const newSession = (host: contract.Host) => new engine.Session(host) as unknown as contract.Session;

const service = createService({
  newSession,
  onProgress: (progress) => reply({ kind: "progress", progress }),
  hire: (port) => reply({ kind: "hire", port }, [port]),
});

async function answer({ id, method, args }: Extract<Request, { kind: "call" }>): Promise<void> {
  try {
    reply({ kind: "result", id, value: await Reflect.apply(service[method], service, args) });
  } catch (error) {
    // After a trap or a stack overflow the wasm's memory cannot be trusted.
    const fatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const message = messageOf(error);
    reply(fatal ? { kind: "crash", message } : { kind: "refusal", id, message });
  }
}

let answered = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.kind === "start") {
    engine = { lean, full }[data.edition];
    engine.initSync({ module: data.wasm });
  } else if (data.kind === "help") {
    help(data.port, newSession);
  } else {
    answered = answered.then(() => answer(data));
  }
});
