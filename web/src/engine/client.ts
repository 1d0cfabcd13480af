/** The page's end of one worker and its helpers. It starts from a blob, as only then does the page's CSP bind it. */

import EngineWorker from "../worker/main?worker&inline";
import type { Edition } from "./edition";
import { messageOf, Superseded } from "./errors";
import type { Progress, Reply, Request, Service } from "./protocol";
import { isServed, wasmModule } from "./wasm-module";

export type Call<S extends Partial<Service>> = <M extends keyof S & keyof Service>(
  method: M,
  ...args: Parameters<Service[M]>
) => Promise<Awaited<ReturnType<Service[M]>>>;

export interface Client {
  edition: Edition;
  call: Call<Service>;
  /** Ends the worker at once. Calls that are under way fail with `Superseded`. */
  stop(): void;
}

export interface Listener {
  onProgress(progress: Progress): void;
  /** The client has stopped by then. */
  onCrash(message: string): void;
}

export function startClient(least: Edition, listener: Listener): Client {
  const edition = isServed ? least : "full";
  const worker = new EngineWorker();
  const pending = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  const helpers: Worker[] = [];
  let lastId = 0;
  let stopped = false;

  const send = (request: Request) => worker.postMessage(request);
  const started = wasmModule(edition).then(
    (wasm) => send({ kind: "start", edition, wasm }),
    (error: unknown) => crash(`it could not be loaded (${messageOf(error)})`),
  );

  function stop() {
    stopped = true;
    for (const each of [worker, ...helpers]) each.terminate();
    for (const call of pending.values()) call.reject(new Superseded());
    pending.clear();
  }

  /** A helper ends itself when it is done. If it fails, the worker does its part too. */
  async function hire(port: MessagePort) {
    const wasm = await wasmModule(edition);
    if (stopped) return;
    const helper = new EngineWorker();
    helpers.push(helper);
    helper.onerror = (event) => event.preventDefault();
    helper.postMessage({ kind: "start", edition, wasm } satisfies Request);
    helper.postMessage({ kind: "help", port } satisfies Request, [port]);
  }

  function crash(message: string) {
    if (stopped) return;
    stop();
    listener.onCrash(message);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    crash(event.message || "the browser ended it");
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (stopped) return;
    if (data.kind === "progress") return listener.onProgress(data.progress);
    if (data.kind === "hire") return void hire(data.port);
    if (data.kind === "crash") return crash(data.message);
    const call = pending.get(data.id);
    pending.delete(data.id);
    if (data.kind === "result") call?.resolve(data.value as never);
    else call?.reject(new Error(data.message));
  };

  const call: Call<Service> = (method, ...args) =>
    new Promise((resolve, reject) => {
      if (stopped) return reject(new Superseded());
      const id = ++lastId;
      pending.set(id, { resolve, reject });
      void started.then(() => send({ kind: "call", id, method, args }));
    });

  return { edition, call, stop };
}
