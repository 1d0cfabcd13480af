/** A worker that only scans parts of files, for the one that holds the session. */

import type { Host, RuleFile, Session } from "../engine/session";
import { FileHost } from "./file-host";
import { type Scan, scanTask, type Task } from "./file-parts";

export type ToScanWorker = { kind: "rules"; rules: RuleFile[] } | { kind: "scan"; task: Task } | { kind: "stop" };

export type FromScanWorker = { kind: "ready" } | { kind: "scanned"; place: number; scan: Scan };

export function runScanWorker(port: MessagePort, newSession: (host: Host) => Session): void {
  const host = new FileHost(() => {});
  const session = newSession(host);
  const send = (message: FromScanWorker, transfer: Transferable[] = []) => port.postMessage(message, transfer);

  async function scan(task: Task): Promise<void> {
    if ("file" in task) host.open(task.file.key, task.file.name, task.file.content);
    for await (const [place, scan] of scanTask(session, host, task)) {
      send({ kind: "scanned", place, scan }, scan ? [scan.buffer] : []);
    }
  }

  let scanned = Promise.resolve();
  port.onmessage = ({ data }: MessageEvent<ToScanWorker>) => {
    if (data.kind === "stop") return close();
    if (data.kind === "rules") {
      if (data.rules.length > 0) session.setRules(data.rules);
      return send({ kind: "ready" });
    }
    scanned = scanned.then(() => scan(data.task));
  };
}
