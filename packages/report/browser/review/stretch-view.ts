import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { clock, lastPathPart, percent } from "../../src/wording.js";
import { element } from "../dom.js";
import { type Entries, isAttached, wordEntry } from "./edits.js";

export const KIND_NAMES: Readonly<Record<PageStretch["kind"], string>> = {
  doubt: "Doubtful stretch",
  invention: "Likely invention",
  gap: "Unexplained gap",
  sample: "Sampled stretch",
  line: "Line",
};

const isAddition = (original: string, change: string): boolean => change.startsWith(`${original} `);

/** A changed word struck out. Its replacement stands after the last of the words that it swallowed. */
function changedWord(
  words: readonly string[],
  changeAt: (word: number) => string | undefined,
  word: number,
): (Node | string)[] {
  const original = words[word];
  const change = changeAt(word) as string;
  if (isAddition(original, change)) return [`${original} `, element("ins", "", change.slice(original.length + 1))];
  const struck = element("del", "", original);
  if (changeAt(word + 1) === "") return [struck];
  let first = word;
  while (changeAt(first) === "") first--;
  const replacement = changeAt(first);
  return replacement && !isAddition(words[first], replacement)
    ? [struck, " ", element("ins", "", replacement)]
    : [struck];
}

function wordNodes(
  data: PageData,
  entries: Entries,
  recording: number,
  word: number,
  isFlagged: boolean,
): (Node | string)[] {
  const { words, doubt } = data.recordings[recording];
  const changeAt = (at: number): string | undefined => entries.get(wordEntry(recording, at));
  if (changeAt(word) !== undefined) return changedWord(words, changeAt, word);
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
): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  // Neighbouring plain words share one text node, so that a long transcript is drawn sooner.
  const add = (part: Node | string): void => {
    if (typeof part === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += part;
    else nodes.push(part);
  };
  const flagged = new Set(data.order === "sample" ? [] : stretch.flagged);
  for (let word = stretch.context.from; word < stretch.context.to; word++) {
    const gap = stretch.kind === "gap" && word === stretch.from ? [element("mark", "", "[…]"), " "] : [];
    const parts = wordNodes(data, entries, stretch.recording, word, flagged.has(word));
    const space = isAttached(data, entries, stretch.recording, word + 1) ? "" : " ";
    for (const part of [...gap, ...(isPlayed ? [element("span", "word", ...parts)] : parts), space]) add(part);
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
