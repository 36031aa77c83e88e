import { type Layout, type Reading, type WordKeys, wordEntry } from "../json/layout.js";
import { isText, type Node, toLabel } from "../json/values.js";
import { isAssemblyWord } from "./assemblyai.js";

const WORD: WordKeys = {
  text: ["word", "text"],
  confidence: ["confidence", "probability", "conf", "score"],
  speaker: "speaker",
};

function isWord(node: Node): boolean {
  if ("pred_text" in node) return false;
  return (
    isText(node.word) ||
    (isText(node.text) && "confidence" in node && "start" in node && "end" in node && !/\S\s+\S/.test(node.text))
  );
}

function readWords(nodes: readonly Node[]): Reading {
  // AssemblyAI's list of words, saved by itself, counts milliseconds.
  const isLong = (node: Node): boolean => Number(node.end) - Number(node.start) >= 20;
  const keys = nodes.every(isAssemblyWord) && nodes.some(isLong) ? { ...WORD, perSecond: 1000 } : WORD;
  // A number that no two neighbours share counts the words, and names no recording.
  const hasIds = nodes.some(({ id }, place) => isText(id) || (id !== undefined && id === nodes[place - 1]?.id));
  const entries = nodes.map((node) => {
    const entry = wordEntry(node, keys);
    entry.id = toLabel(hasIds ? node.id : (node.utt_id ?? node.utterance_id));
    entry.channel = toLabel(node.channel);
    return entry;
  });
  return { passages: [{ entries, unsegmented: true }] };
}

export const wordLines: Layout = {
  name: "jsonl",
  summary: "Sureword's own JSON Lines: { id, word, start, end, confidence } a line",
  matches: isWord,
  isFragment: isWord,
  read: readWords,
};
