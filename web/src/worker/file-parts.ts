/** The parts of files, and the parcels, that workers scan apart from each other. */

import type { Session } from "../engine/session";
import type { FileHost } from "./file-host";

export interface SplitFile {
  key: number;
  name: string;
  content: Blob;
  /** How many parts it has. */
  count: number;
}

/** Consecutive parts of one file, which one stream serves. */
export interface Run {
  file: SplitFile;
  first: number;
  length: number;
  /** Of its first part, among all parts and parcels. */
  place: number;
}

/** Blocks of a file that has no parts, and had to be cut from its start. */
export interface Parcel {
  bytes: Uint8Array;
  place: number;
}

export type Task = Run | Parcel;

export type Scan = ReturnType<Session["scanPart"]>;

/** Gives each part's place and scan. */
export async function* scanTask(session: Session, host: FileHost, task: Task): AsyncGenerator<[number, Scan]> {
  if ("bytes" in task) yield [task.place, session.scanParcel(task.bytes)];
  else yield* scanRun(session, host, task);
}

async function* scanRun(session: Session, host: FileHost, run: Run): AsyncGenerator<[number, Scan]> {
  const { key, name, content, count } = run.file;
  const reach = session.partReach();
  const furthest = session.partStart(run.first + run.length - 1) + reach;
  for (let done = 0; done < run.length; done += 1) {
    const index = run.first + done;
    if (count > 1) await host.reader.prefetch(content, session.partStart(index), reach, furthest);
    yield [run.place + done, session.scanPart(name, key, content.size, index)];
  }
}
