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

/** A stretch's words in their context, with doubts marked and corrections shown. A sample marks none, so as not to lead. */
export function stretchNodes(data: PageData, entries: Entries, stretch: PageStretch): DocumentFragment {
  const { words, doubt } = data.recordings[stretch.recording];
  const nodes = document.createDocumentFragment();
  const flagged = new Set(data.order === "sample" ? [] : stretch.flagged);
  let plain = "";
  const add = (...parts: (Node | string)[]): void => {
    nodes.append(plain, ...parts);
    plain = " ";
  };
  for (let word = stretch.context.from; word < stretch.context.to; word++) {
    if (stretch.kind === "gap" && word === stretch.from) add(element("mark", "", "[…]"));
    const change = entries.get(wordEntry(stretch.recording, word));
    if (change !== undefined) add(...changedWord(words[word], change));
    else if (flagged.has(word)) {
      const mark = element("mark", "", words[word]);
      if (doubt) mark.title = `${percent(doubt[word], 0)} likely to be wrong`;
      add(mark);
    } else plain += `${words[word]} `;
  }
  nodes.append(plain.trimEnd());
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
