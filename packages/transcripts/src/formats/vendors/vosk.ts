import { type Layout, type Passage, rivals, textFields, type WordKeys, wordEntry } from "../json/layout.js";
import { firstAt, hasList, type Node, nodesAt, numberAt } from "../json/values.js";

const WORD: WordKeys = { text: ["word"], confidence: ["conf"] };

/** With alternatives on, the words lose `conf`, and `confidence` is a raw score in the hundreds. */
function resultPassage(node: Node): Passage {
  const alternatives = nodesAt(node, "alternatives");
  const chosen = alternatives[0] ?? node;
  return {
    node,
    entries:
      hasList(chosen, "result", "words") || "result" in chosen
        ? nodesAt(chosen, "result", "words").map((word) => wordEntry(word, WORD))
        : undefined,
    texts: textFields(chosen, "text", "content"),
    alternatives: rivals(alternatives, ["text"], (rival) => numberAt(rival, "confidence")),
    scores: { "segment-score": numberAt(chosen, "confidence") },
  };
}

const isPartial = (node: Node): boolean => typeof node.partial === "string";
const isSilence = (node: Node): boolean => node.text === "" && Object.keys(node).length === 1;

function isResult(node: Node): boolean {
  const best = firstAt(node, "alternatives");
  return (
    (hasList(node, "result") && ("text" in node || "word" in firstAt(node, "result"))) ||
    "conf" in firstAt(node, "words") ||
    ("text" in best && "confidence" in best) ||
    isPartial(node) ||
    isSilence(node)
  );
}

export const vosk: Layout = {
  name: "vosk",
  summary: "Vosk results: one, a list, or a log with partial results",
  vendor: "vosk",
  hint: "call SetWords(True) on Vosk's recogniser, and leave SetMaxAlternatives at 0",
  matches: isResult,
  isFragment: isPartial,
  isUtterance: () => true,
  read: (parts) => ({ passages: parts.filter((part) => !isPartial(part)).map(resultPassage) }),
};
