import { inputError } from "@sureword/core";
import { quoted } from "../guards.js";
import {
  type Entry,
  type Layout,
  type Passage,
  type Reading,
  textFields,
  type WordKeys,
  wordEntry,
} from "../json/layout.js";
import { firstAt, hasList, labelAt, type Node, nodesAt } from "../json/values.js";

const WORD: WordKeys = { text: ["text"], confidence: ["confidence"], speaker: "speaker", perSecond: 1000 };

function passageOf(node: Node): Passage {
  const entries = nodesAt(node, "words").map(
    (word): Entry => Object.assign(wordEntry(word, WORD), { channel: labelAt(word, "channel") }),
  );
  return { node, entries, texts: textFields(node, "text", "transcript") };
}

function isMessage(node: Node): boolean {
  return typeof node.message_type === "string"
    ? /^(Session|Partial|Final)[A-Z]/.test(node.message_type)
    : /^(Begin|SpeechStarted|Turn|Termination)$/.test(labelAt(node, "type") ?? "");
}

/** A turn is sent again as it grows, and once more when it has been formatted. */
function readLive(messages: readonly Node[]): Reading {
  const turns = new Map<unknown, Node>();
  for (const message of messages) {
    if (message.type === "Turn") turns.set(labelAt(message, "turn_order"), message);
    else if (message.message_type === "FinalTranscript") turns.set(message, message);
  }
  return { passages: [...turns.values()].map(passageOf) };
}

function readTranscript(root: Node): Reading {
  const status = labelAt(root, "status") ?? "completed";
  if (status !== "completed")
    throw inputError(`this AssemblyAI job has no transcript: ${quoted(labelAt(root, "error") ?? status)}`);
  const pieces = nodesAt(root, "utterances", "sentences", "paragraphs");
  const language = labelAt(root, "language_code");
  if (!hasList(root, "words") && pieces.length > 0)
    return { passages: pieces.map(passageOf), texts: textFields(root, "text"), language };
  return {
    passages: [{ ...passageOf(root), node: undefined, unsegmented: true }],
    copies: () => [pieces.map(passageOf)],
    language,
  };
}

/** Its times are whole milliseconds, which tells it from other lists of words with `text`. */
export function isAssemblyWord(word: Node): boolean {
  return (
    "text" in word &&
    "confidence" in word &&
    Number.isInteger(word.start) &&
    Number.isInteger(word.end) &&
    Number(word.end) >= 20
  );
}

const hasItsWords = (node: Node): boolean => isAssemblyWord(firstAt(node, "words"));

export const assemblyAi: Layout = {
  name: "assemblyai",
  summary: "AssemblyAI transcripts, sentences, paragraphs and live turns",
  vendor: "assemblyai",
  matches: (node) =>
    ("audio_url" in node && "status" in node) ||
    isMessage(node) ||
    (hasItsWords(node) && !("start" in node) && !hasList(node, "segments")) ||
    ["utterances", "sentences", "paragraphs"].some((key) => hasItsWords(firstAt(node, key))),
  isFragment: isMessage,
  read: (parts) => (isMessage(parts[0]) ? readLive(parts) : readTranscript(parts[0])),
};
