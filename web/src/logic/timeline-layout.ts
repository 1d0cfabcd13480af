/** The timeline's vertical layout: which lanes show, which findings they carry, and the arrows between those. */

import type { Diagnosis } from "../engine/report";
import type { Lane, Mark, Overview, Span } from "../engine/session";
import { type Part, type Placed, partOf } from "./findings";

export const HEADING_HEIGHT = 22;
export const STRIP_HEIGHT = 22;
const SPAN_HEIGHT = 22;
/** With more lanes than this, the least eventful wait behind a button. */
const FEW_LANES = 8;
const SPANS_IN_A_LANE = 4;

export interface LaidSpan extends Span {
  part: Part;
  /** Its middle, from the top of all lanes. */
  y: number;
}

export interface LaidLane {
  lane: Lane;
  /** The node's name, on the first of its lanes. */
  heading: string | null;
  top: number;
  height: number;
  spans: LaidSpan[];
  marks: Mark[];
}

export interface Layout {
  lanes: LaidLane[];
  height: number;
}

export interface Focus {
  finding: number | null;
  lane: number | null;
}

export function layOut(overview: Overview, findings: Map<number, Placed>, focus: Focus, all: boolean): Layout {
  const rankOf = (span: Span) => findings.get(span.finding)?.rank ?? findings.size;
  const spans = overview.spans
    .map((span) => ({ ...span, part: partOf(span, findings), y: 0 }))
    .filter((span) => span.part !== "harmless" || span.finding === focus.finding)
    .sort((a, b) => rankOf(a) - rankOf(b) || a.from - b.from);
  const spansByLane = Map.groupBy(spans, (span) => span.lane);
  const marksByLane = Map.groupBy(overview.marks, (mark) => mark.lane);
  const shown = all ? overview.lanes : eventful(overview, spans, focus);

  let height = 0;
  const lanes = shown.map((lane, at) => {
    const startsNode = lane.node !== (shown[at - 1]?.node ?? null);
    const top = height;
    height += (startsNode ? HEADING_HEIGHT : 0) + STRIP_HEIGHT;
    const own = (spansByLane.get(lane.id) ?? [])
      .filter((span, rank) => rank < SPANS_IN_A_LANE || span.finding === focus.finding)
      .map((span, row) => ({ ...span, y: height + (row + 0.5) * SPAN_HEIGHT }));
    height += own.length * SPAN_HEIGHT + (own.length > 0 ? 3 : 0);
    const heading = startsNode ? (lane.node ?? "Node not named") : null;
    return { lane, heading, top, height: height - top, spans: own, marks: marksByLane.get(lane.id) ?? [] };
  });
  return { lanes, height };
}

/**
 * The lanes that tell the story, under their nodes, the first fault's on top. Each finding gets a lane before any gets
 * a second, so 300 pods with one symptom do not crowd out its cause.
 */
function eventful({ lanes, marks }: Overview, rankedSpans: LaidSpan[], focus: Focus): Lane[] {
  const firsts = [...Map.groupBy(rankedSpans, (span) => span.finding).values()].flatMap((spans) => spans.slice(0, 1));
  const noisiest = [...lanes].sort((a, b) => b.errors - a.errors || b.records - a.records);
  const ranked = new Set([...firsts, ...rankedSpans, ...marks].map((seen) => seen.lane));
  for (const lane of noisiest) if (ranked.size === 0 || !isAside(lane)) ranked.add(lane.id);

  const byId = new Map(lanes.map((lane) => [lane.id, lane]));
  const ids = new Set([...ranked].slice(0, FEW_LANES)).add(focus.lane ?? -1);
  const chosen = [...ids].flatMap((id) => byId.get(id) ?? []);
  return [...Map.groupBy(chosen, (lane) => lane.node).values()].flat();
}

/** A prompt, a sentence or a healthy row of a table: in a paste, each has a lane that shows nothing. */
function isAside(lane: Lane): boolean {
  return lane.errors === 0 && (lane.from === lane.to || (lane.records < 5 && !lane.component && !lane.pod));
}

const CHARACTER = 6.2;
const ICON_AND_COUNT = 50;
/** Between a bar and a label before it, for the arrow. */
const ARROW_ROOM = 16;

/** A span's label goes on its bar, after it, across its end or before it: the first that fits, or else the roomiest. */
export function placeLabel(characters: number, left: number, width: number, plotWidth: number) {
  const needed = characters * CHARACTER + ICON_AND_COUNT;
  const on = { side: "left", offset: 3, outside: false, room: width - 3 };
  const after = { side: "left", offset: width + 2, outside: true, room: plotWidth - left - width - 8 };
  const across = { ...on, room: plotWidth - left - 9 };
  const before = { side: "right", offset: width + ARROW_ROOM, outside: true, room: left - ARROW_ROOM };
  const rightwards = width < ICON_AND_COUNT ? after : across;
  return (
    [on, after, rightwards, before].find(({ room }) => room >= needed) ??
    (before.room > rightwards.room ? before : rightwards)
  );
}

export interface Fork {
  from: LaidSpan;
  to: LaidSpan[];
}

/** The links of a chain, between the earliest spans of their ends, grouped by where they start. */
export function forksOf(diagnosis: Diagnosis | undefined, layout: Layout): Fork[] {
  if (!diagnosis) return [];
  const earliest = new Map<number, LaidSpan>();
  for (const span of layout.lanes.flatMap((lane) => lane.spans)) {
    if (span.from < (earliest.get(span.finding)?.from ?? Infinity)) earliest.set(span.finding, span);
  }
  const links = diagnosis.effects.flatMap((effect) => {
    const from = earliest.get(effect.parent) ?? earliest.get(diagnosis.id);
    const to = earliest.get(effect.id);
    return from && to ? [{ from, to }] : [];
  });
  return [...Map.groupBy(links, (link) => link.from)].map(([from, own]) => ({ from, to: own.map((link) => link.to) }));
}
