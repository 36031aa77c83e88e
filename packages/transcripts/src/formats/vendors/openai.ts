import {
  type Entry,
  type Layout,
  type Passage,
  type Reading,
  spellConfidence,
  textFields,
  toProbability,
} from "../json/layout.js";
import { bytesOf, type Token, wordsOfTokens } from "../json/tokens.js";
import { hasList, listAt, type Node, nodesAt, numberAt, textAt, toNumber } from "../json/values.js";

function tokenOf(node: Node): Token {
  const bytes = listAt(node, "bytes").map((byte) => toNumber(byte, "bytes"));
  return {
    bytes: bytes.length > 0 ? bytes : bytesOf(textAt(node, "token")),
    probability: toProbability(numberAt(node, "logprob"), "log"),
    start: Number.NaN,
    end: Number.NaN,
    node,
    write(confidence: number): void {
      node.logprob = spellConfidence(confidence, "log");
    },
  };
}

function wordsIn(events: readonly Node[]): Entry[] {
  return wordsOfTokens(events.flatMap((event) => nodesAt(event, "logprobs").map(tokenOf)));
}

/** Each token of a stream comes in a `delta` event, and again in the `done` event. */
function deltaPassages(deltas: readonly Node[], words: readonly Entry[]): Passage[] {
  const wordOf = new Map(words.flatMap((entry) => entry.nodes.map((node) => [node, entry] as const)));
  return deltas.map((node) => ({
    node,
    entries: nodesAt(node, "logprobs").flatMap((token) => wordOf.get(token) ?? []),
    afterCut(isKept: (entry: Entry) => boolean): void {
      const kept = nodesAt(node, "logprobs").filter((token) =>
        [wordOf.get(token)].every((entry) => !entry || isKept(entry)),
      );
      node.delta = kept.map((token) => textAt(token, "token")).join("");
    },
  }));
}

const isEvent = (node: Node): boolean => typeof node.type === "string" && /^transcript\.text\./.test(node.type);

function readOpenAi(parts: readonly Node[]): Reading {
  const deltas = parts.filter((part) => "delta" in part);
  const finals = parts.filter((part) => "text" in part && !String(part.type).endsWith("segment"));
  const streamed = wordsIn(deltas);
  const passages = finals.map(
    (node): Passage => ({ entries: wordsIn([node]), texts: textFields(node, "text"), unsegmented: true }),
  );
  // A stream that was cut short has its words in the deltas alone.
  const spoken = { text: deltas.map((delta) => textAt(delta, "delta")).join("") };
  const unfinished: Passage = { entries: streamed, texts: textFields(spoken, "text"), unsegmented: true };
  const complete = passages.some((passage) => passage.entries?.length) || (finals.length > 0 && streamed.length === 0);
  return {
    passages: complete ? passages : [unfinished],
    texts: complete ? [] : finals.flatMap((node) => textFields(node, "text")),
    copies: () => [[{ entries: streamed }, ...deltaPassages(deltas, streamed)]],
  };
}

export const openAi: Layout = {
  name: "openai",
  summary: "OpenAI's transcription API with log-probabilities, whole or streamed",
  vendor: "openai",
  hint: 'ask OpenAI for include[]=logprobs, with response_format "json" and a gpt-4o transcription model',
  matches: (node) =>
    isEvent(node) ||
    (hasList(node, "logprobs") && "text" in node) ||
    ("usage" in node && "text" in node && !hasList(node, "segments", "words")),
  isFragment: isEvent,
  read: readOpenAi,
};
