import { type Layout, type Passage, type WordKeys, wordEntry, wordsAmongMarks } from "../json/layout.js";
import { hasList, labelAt, type Node, nodesAt, unexpected } from "../json/values.js";

const WORD: WordKeys = { text: ["value"], confidence: ["confidence"], start: ["ts"], end: ["end_ts"] };

function monologuePassage(node: Node): Passage {
  // An `unknown` element, such as <inaudible>, stays a word: a reference needs it to tell what is not to be judged.
  const markOf = (element: Node): string | undefined =>
    element.type === "punct" || element.value === " " ? (labelAt(element, "value") ?? "") : undefined;
  if (!hasList(node, "elements")) throw unexpected("a list", "elements", node.elements);
  const entries = wordsAmongMarks(nodesAt(node, "elements"), markOf, (element) => wordEntry(element, WORD));
  return { node, entries, speaker: labelAt(node, "speaker", "speaker_id"), unsegmented: true };
}

function isMessage(node: Node): boolean {
  return node.type === "connected" || ((node.type === "final" || node.type === "partial") && hasList(node, "elements"));
}

export const revAi: Layout = {
  name: "rev-ai",
  summary: "Rev AI, asynchronous or live",
  vendor: "rev-ai",
  matches: (node) => (hasList(node, "monologues") && !("schemaVersion" in node)) || isMessage(node),
  isFragment: isMessage,
  read(parts) {
    const monologues = isMessage(parts[0])
      ? parts.filter((part) => part.type === "final")
      : nodesAt(parts[0], "monologues");
    return { passages: monologues.map(monologuePassage) };
  },
};
