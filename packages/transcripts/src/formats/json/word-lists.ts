import { decodeText, inputError } from "@sureword/core";
import { splitWords } from "../draft.js";
import { requireWordCount } from "../guards.js";
import { type Entry, entriesOf, type Passage, type Reading, spellConfidence, type TextField } from "./layout.js";
import { lettersOf } from "./respell.js";
import { bytesOf } from "./tokens.js";
import { listAt, type Node, textAt, toNumber } from "./values.js";

const CONFIDENCE_LIST = "word_confidence";

/** With no word list the text is split, and its confidences go in a list beside it, under NeMo's name. */
export function entriesOfText(
  holder: Node,
  key: string,
  { bytewise = false, listKey = CONFIDENCE_LIST } = {},
): Entry[] {
  const text = textAt(holder, key);
  const words = splitWords(bytewise ? decodeText(bytesOf(text, true)) : text);
  requireWordCount(words.length);
  return withConfidenceList(
    holder,
    words.map((text) => ({ text, start: Number.NaN, end: Number.NaN, confidence: Number.NaN, nodes: [] })),
    listKey,
  );
}

export function withConfidenceList(holder: Node, entries: readonly Entry[], listKey = CONFIDENCE_LIST): Entry[] {
  const list = listAt(holder, listKey);
  if (list.length > 0 && list.length !== entries.length) {
    throw inputError(`"${listKey}" has ${list.length} values for ${entries.length} words`);
  }
  return entries.map((entry, word) => ({
    text: entry.text,
    start: entry.start,
    end: entry.end,
    speaker: entry.speaker,
    nodes: entry.nodes,
    confidence: list.length > 0 ? toNumber(list[word], listKey) : entry.confidence,
    write(confidence: number): void {
      entry.write?.(confidence);
      if (entry.write && list.length === 0) return;
      if (listAt(holder, listKey).length === 0) holder[listKey] = entries.map(() => null);
      listAt(holder, listKey)[word] = spellConfidence(confidence);
    },
  }));
}

function isShort(entries: readonly Entry[], text: string): boolean {
  let spaces = 0;
  for (let at = text.indexOf(" ", 1); at >= 0; at = text.indexOf(" ", at + 1)) spaces++;
  if (entries.length > spaces && spaces > 0) return false;
  const tokens = splitWords(text).filter((word) => lettersOf(word) !== "").length;
  const letters = lettersOf(entries.map((entry) => entry.text).join("")).length;
  return letters < lettersOf(text).length && (entries.length < tokens || letters * 1.2 < lettersOf(text).length);
}

/** Gives each passage its entries. Says whether the word lists fall short of the text. */
export function complete({ passages, texts }: Reading): boolean {
  const listed = passages.some((passage) => passage.entries?.length);
  const textOf = (passage: Pick<Passage, "texts">): string => (passage.texts?.[0] ? textAt(...passage.texts[0]) : "");
  let short = false;
  for (const passage of passages) {
    const field = passage.texts?.[0];
    if (listed && passage.entries) short ||= !passage.shared && isShort(passage.entries, textOf(passage));
    else passage.entries = field ? entriesOfText(...field) : [];
  }
  return short || isShort(entriesOf(passages), textOf({ texts }));
}

/** Takes the words that a filter rejects out of the list of confidences beside a text. */
export function cutConfidenceList([holder, key]: TextField, kept: readonly boolean[]): void {
  const listKey = [`${key}_${CONFIDENCE_LIST}`, CONFIDENCE_LIST].find((name) => name in holder) ?? CONFIDENCE_LIST;
  const list = holder[listKey];
  if (Array.isArray(list) && list.length === kept.length) holder[listKey] = list.filter((_, word) => kept[word]);
}
