/**
 * Scans shares of files on this worker and on helpers, and gives the scans back in order.
 *
 * This worker never waits: with nothing left to hand out, it scans what a helper still owes. So a helper that starts
 * late, stalls or dies costs time and nothing else.
 */

import type { RuleFile, Session } from "../engine/session";
import { type FromHelper, type Scan, type Share, scanShare, type ToHelper } from "./helper";

const MAX_HELPERS = 5;
/** A helper takes about as long to start as this much takes to scan. */
const BYTES_PER_HELPER = 8 << 20;
/** What it costs to open a file, however small. */
const BYTES_PER_FILE = 64 << 10;
/** A helper is kept this far ahead, as it can be given more only between this worker's own scans. */
const QUEUED_BYTES = 8 << 20;

const weight = (share: Share) => Math.max(BYTES_PER_FILE, share.content.size / share.count);

export class Crew {
  private readonly scans = new Map<number, Scan>();
  private readonly ports: MessagePort[] = [];
  private readonly pause = new MessageChannel();
  private handedOut = 0;
  private taken = 0;

  constructor(
    private readonly session: Session,
    private readonly shares: Share[],
  ) {}

  /** Takes on as many helpers as there is work and cores for. `hire` has the page start one on a port. */
  recruit(rules: RuleFile[], hire: (port: MessagePort) => void): void {
    const work = this.shares.reduce((sum, share) => sum + weight(share), 0);
    const wanted = Math.min(MAX_HELPERS, navigator.hardwareConcurrency - 1, Math.floor(work / BYTES_PER_HELPER) - 1);
    while (this.ports.length < wanted) {
      const { port1, port2 } = new MessageChannel();
      this.lead(port1, rules);
      hire(port2);
    }
  }

  /** The next share's scan. */
  async take(): Promise<Scan> {
    while (!this.scans.has(this.taken)) {
      const place = this.handedOut < this.shares.length ? this.handedOut++ : this.lastOwed();
      this.scans.set(place, scanShare(this.session, this.shares[place] as Share));
      if (this.ports.length > 0) await this.hearHelpers();
    }
    const scan = this.scans.get(this.taken);
    this.scans.delete(this.taken++);
    return scan;
  }

  dismiss(): void {
    for (const port of this.ports) {
      port.postMessage({ kind: "leave" } satisfies ToHelper);
      port.onmessage = null;
    }
    this.pause.port1.close();
  }

  private lead(port: MessagePort, rules: RuleFile[]): void {
    const send = (message: ToHelper) => port.postMessage(message);
    let queued = 0;
    port.onmessage = ({ data }: MessageEvent<FromHelper>) => {
      if (data.kind === "scanned") {
        queued -= weight(this.shares[data.place] as Share);
        if (data.place >= this.taken) this.scans.set(data.place, data.scan);
      }
      while (queued <= QUEUED_BYTES && this.handedOut < this.shares.length) {
        const share = this.shares[this.handedOut] as Share;
        queued += weight(share);
        send({ kind: "scan", place: this.handedOut++, share });
      }
    };
    send({ kind: "rules", rules });
    this.ports.push(port);
  }

  /** Helpers work from the front of their queues, so this worker takes from the back. */
  private lastOwed(): number {
    let place = this.shares.length - 1;
    while (this.scans.has(place)) place -= 1;
    return place;
  }

  /** Lets messages in. A timer would wait four milliseconds each time. */
  private hearHelpers(): Promise<unknown> {
    return new Promise((resolve) => {
      this.pause.port1.onmessage = resolve;
      this.pause.port2.postMessage(null);
    });
  }
}
