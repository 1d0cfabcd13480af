/** A worker that only scans shares of files, for the one that holds the session. */

import type { Host, RuleFile, Session } from "../engine/session";
import { FileHost } from "./file-host";

export interface Share {
  key: number;
  name: string;
  content: Blob;
  index: number;
  /** How many shares its file has. */
  count: number;
}

export type Scan = ReturnType<Session["scanShare"]>;

export type ToHelper =
  { kind: "rules"; rules: RuleFile[] } | { kind: "scan"; place: number; share: Share } | { kind: "leave" };

export type FromHelper = { kind: "ready" } | { kind: "scanned"; place: number; scan: Scan };

export const scanShare = (session: Session, { key, name, content, index }: Share): Scan =>
  session.scanShare(name, key, content.size, index);

export function help(port: MessagePort, newSession: (host: Host) => Session): void {
  const host = new FileHost(() => {});
  const session = newSession(host);
  const send = (message: FromHelper, transfer: Transferable[] = []) => port.postMessage(message, transfer);
  port.onmessage = ({ data }: MessageEvent<ToHelper>) => {
    if (data.kind === "leave") return close();
    if (data.kind === "rules") {
      if (data.rules.length > 0) session.setRules(data.rules);
      return send({ kind: "ready" });
    }
    host.open(data.share.key, data.share.name, data.share.content);
    const scan = scanShare(session, data.share);
    send({ kind: "scanned", place: data.place, scan }, scan ? [scan.buffer] : []);
  };
}
