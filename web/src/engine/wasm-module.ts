/** Gets the compiled engine, from a server or from disk. */

import { XzReadableStream } from "xz-decompress";
import type { Edition } from "./edition";

declare global {
  /** The packed full engine in base64, for pages opened from disk, where `fetch` does not work. */
  var firstfaultWasm: string | undefined;
}

/** Relative to the page; the build names each after its hash. `script` sets `firstfaultWasm`. */
declare const WASM_PATHS: Record<Edition | "script", string>;

/** Whether the engine is fetched from a server. If not, its size costs nothing, and only the full edition is there. */
export const isServed = !globalThis.firstfaultWasm && location.protocol !== "file:";

const compiled = new Map<Edition, Promise<WebAssembly.Module>>();

export function wasmModule(edition: Edition): Promise<WebAssembly.Module> {
  const module = compiled.get(edition) ?? compile(edition);
  compiled.set(edition, module);
  module.catch(() => compiled.delete(edition));
  return module;
}

/** For when files are on their way. If it fails, so will the load that needs it, which says why. */
export function prepareFullEngine(): void {
  void wasmModule("full");
}

async function compile(edition: Edition): Promise<WebAssembly.Module> {
  const unpacked = new XzReadableStream(new Blob([await packedBytes(edition)]).stream());
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

async function packedBytes(edition: Edition): Promise<BufferSource> {
  if (!isServed) {
    if (!globalThis.firstfaultWasm) await runScript(WASM_PATHS.script);
    return decodeBase64(globalThis.firstfaultWasm ?? "");
  }
  const response = await fetch(WASM_PATHS[edition]);
  if (!response.ok) throw new Error(`${WASM_PATHS[edition]} answered ${response.status}`);
  return response.arrayBuffer();
}

function runScript(src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${src} is missing`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror }));
  });
}

function decodeBase64(encoded: string): BufferSource {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at += 1) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
