import {
  type Entry,
  entriesOf,
  type Layout,
  type Passage,
  type Reading,
  rivals,
  textFields,
  type WordKeys,
  wordEntry,
} from "../json/layout.js";
import { firstAt, hasList, listAt, type Node, nodesAt, numberAt } from "../json/values.js";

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

const TERM: WordKeys = { text: ["text"], confidence: ["confidence"] };

/** `vosk-transcriber -t json` writes each result as a monologue. */
function monologuePassage(node: Node): Passage {
  return { node, entries: nodesAt(node, "terms").map((term) => wordEntry(term, TERM)) };
}

function readVosk(parts: readonly Node[]): Reading {
  const [root] = parts;
  if (!isTranscriberFile(root)) return { passages: parts.filter((part) => !isPartial(part)).map(resultPassage) };
  const passages = nodesAt(root, "monologues").map(monologuePassage);
  const texts = listAt(root, "text");
  const afterCut = (isKept: (entry: Entry) => boolean): void => {
    const kept = passages.map(({ entries = [] }) => entries.filter(isKept).map(({ text }) => text));
    if (texts.length > 0) root.text = kept.filter((words) => words.length > 0).map((words) => words.join(" "));
  };
  return { passages, copies: () => [[{ entries: entriesOf(passages), afterCut }]] };
}

const isTranscriberFile = (node: Node): boolean => "schemaVersion" in node && hasList(node, "monologues");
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
  summary: "Vosk results: one, a list, a log with partial results, or vosk-transcriber's JSON",
  vendor: "vosk",
  hint: "call SetWords(True) on Vosk's recogniser, and leave SetMaxAlternatives at 0",
  matches: (node) => isResult(node) || isTranscriberFile(node),
  isFragment: isPartial,
  isUtterance: (node) => !isTranscriberFile(node),
  read: readVosk,
};
