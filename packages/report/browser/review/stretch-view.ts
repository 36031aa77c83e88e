import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { clock, lastPathPart, percent } from "../../src/wording.js";
import { element } from "../dom.js";
import { type Entries, wordEntry } from "./edits.js";

export const KIND_NAMES: Readonly<Record<PageStretch["kind"], string>> = {
  doubt: "Doubtful stretch",
  invention: "Likely invention",
  gap: "Unexplained gap",
  sample: "Sampled stretch",
  line: "Line",
};

function changedWord(original: string, change: string): (Node | string)[] {
  if (change.startsWith(`${original} `)) return [`${original} `, element("ins", "", change.slice(original.length + 1))];
  return change === ""
    ? [element("del", "", original)]
    : [element("del", "", original), " ", element("ins", "", change)];
}

function wordNodes(
  data: PageData,
  entries: Entries,
  recording: number,
  word: number,
  isFlagged: boolean,
): (Node | string)[] {
  const { words, doubt } = data.recordings[recording];
  const change = entries.get(wordEntry(recording, word));
  if (change !== undefined) return changedWord(words[word], change);
  if (!isFlagged) return [words[word]];
  const mark = element("mark", "", words[word]);
  if (doubt) mark.title = `${percent(doubt[word], 0)} likely to be wrong`;
  return [mark];
}

/**
 * A stretch's words in their context, with doubts marked and corrections shown. A sample marks none, so as not to lead.
 * With `isPlayed`, each word has an element of its own, to be marked as it is spoken.
 */
export function stretchNodes(
  data: PageData,
  entries: Entries,
  stretch: PageStretch,
  isPlayed = false,
): DocumentFragment {
  const nodes = document.createDocumentFragment();
  const flagged = new Set(data.order === "sample" ? [] : stretch.flagged);
  for (let word = stretch.context.from; word < stretch.context.to; word++) {
    if (stretch.kind === "gap" && word === stretch.from) nodes.append(element("mark", "", "[…]"), " ");
    const parts = wordNodes(data, entries, stretch.recording, word, flagged.has(word));
    nodes.append(...(isPlayed ? [element("span", "word", ...parts)] : parts), " ");
  }
  return nodes;
}

/** Where a stretch is: its time, after its recording and channel when the page has several. */
export function whereabouts(data: PageData, { recording, start }: PageStretch): string {
  const { id, channel } = data.recordings[recording];
  const neighbours = [data.recordings[recording - 1], data.recordings[recording + 1]].filter(Boolean);
  const parts = [
    id !== data.title && lastPathPart(id),
    channel && neighbours.some((other) => other.id === id) && `channel ${channel}`,
    start !== null && clock(start),
  ];
  return parts.filter(Boolean).join(" · ");
}
