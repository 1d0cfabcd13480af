/** The parts of files that workers scan apart from each other. */

import type { Session } from "../engine/session";
import type { FileHost } from "./file-host";

export interface SharedFile {
  key: number;
  name: string;
  content: Blob;
  /** How many shares it has. */
  count: number;
}

/** Consecutive shares of one file, which one stream serves. */
export interface Run {
  file: SharedFile;
  first: number;
  length: number;
  /** Of its first share, among those of all files. */
  place: number;
}

export type Scan = ReturnType<Session["scanShare"]>;

/** Gives each share's place and scan. */
export async function* scanRun(session: Session, host: FileHost, run: Run): AsyncGenerator<[number, Scan]> {
  const { key, name, content, count } = run.file;
  const reach = session.shareReach();
  const furthest = session.shareStart(run.first + run.length - 1) + reach;
  for (let done = 0; done < run.length; done += 1) {
    const index = run.first + done;
    if (count > 1) await host.window.move(content, session.shareStart(index), reach, furthest);
    yield [run.place + done, session.scanShare(name, key, content.size, index)];
  }
}
