import { type Entry, type Layout, type WordKeys, wordEntry } from "../json/layout.js";
import { isText, labelAt, type Node } from "../json/values.js";

const WORD: WordKeys = {
  text: ["word", "text"],
  confidence: ["confidence", "probability", "conf", "score"],
  speaker: "speaker",
};

function isWord(node: Node): boolean {
  return (
    isText(node.word) ||
    (isText(node.text) && "confidence" in node && "start" in node && "end" in node && !/\S\s+\S/.test(node.text))
  );
}

function entryOf(node: Node): Entry {
  const entry = wordEntry(node, WORD);
  entry.id = isText(node.id) ? node.id : undefined;
  entry.channel = labelAt(node, "channel");
  return entry;
}

export const wordLines: Layout = {
  name: "jsonl",
  summary: "Sureword's own JSON Lines: { id, word, start, end, confidence } a line",
  matches: isWord,
  isFragment: isWord,
  read: (parts) => ({ passages: [{ entries: parts.map(entryOf), unsegmented: true }] }),
};
