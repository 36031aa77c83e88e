import {
  divide,
  type Entry,
  endsSentence,
  entriesOf,
  type Layout,
  type Passage,
  type Reading,
  rivals,
  textFields,
  type WordKeys,
  wordEntry,
} from "../json/layout.js";
import { childAt, firstAt, hasList, isNode, labelAt, listAt, type Node, nodesAt, numberAt } from "../json/values.js";

const WORD: WordKeys = { text: ["word"], confidence: ["confidence"], speaker: "speaker" };

function wordsOf(node: Node): Entry[] {
  return nodesAt(node, "words").map((word) => {
    const entry = wordEntry(word, WORD);
    entry.punctuated = labelAt(word, "punctuated_word");
    entry.endsSentence = endsSentence(entry.punctuated ?? "");
    return entry;
  });
}

function timed(node: Node, ...textKeys: string[]): Passage {
  return { node, start: numberAt(node, "start"), end: numberAt(node, "end"), texts: textFields(node, ...textKeys) };
}

function channelPassage(node: Node, channel: string): Passage {
  const alternatives = nodesAt(node, "alternatives");
  const [best = {}] = alternatives;
  return {
    entries: wordsOf(best),
    texts: textFields(best, "transcript"),
    channel,
    alternatives: rivals(alternatives, ["transcript"], (rival) => numberAt(rival, "confidence")),
    unsegmented: true,
  };
}

/** `paragraphs` spells the words out twice more. */
function paragraphPassages(channel: Node, entries: Entry[]): Passage[] {
  const holder = childAt(firstAt(channel, "alternatives"), "paragraphs");
  const paragraphs = nodesAt(holder, "paragraphs");
  const sentences = paragraphs.flatMap((paragraph) => nodesAt(paragraph, "sentences"));
  const counted = divide(
    entries,
    paragraphs.map((node) => timed(node)),
  ).map(
    (passage): Passage => ({
      ...passage,
      afterCut(isKept: (entry: Entry) => boolean): void {
        if (passage.node) passage.node.num_words = passage.entries?.filter(isKept).length;
      },
    }),
  );
  return [
    { entries, texts: textFields(holder, "transcript") },
    ...counted,
    ...divide(
      entries,
      sentences.map((node) => timed(node, "text")),
    ),
  ];
}

function readBatch(root: Node): Reading {
  const results = childAt(root, "results");
  const channels = nodesAt(results, "channels");
  const utterances = nodesAt(results, "utterances");
  const whole = channels.map((channel, index) => channelPassage(channel, String(index)));
  const passages = whole.flatMap((passage) => {
    const { entries = [], channel } = passage;
    const own = utterances.filter((utterance) => (labelAt(utterance, "channel") ?? "0") === channel);
    if (own.length === 0 || entries.length === 0 || passage.alternatives) return [passage];
    const scores = (utterance: Node): Passage["scores"] => ({
      "segment-confidence": numberAt(utterance, "confidence"),
    });
    return divide(
      entries,
      own.map((node) => ({ ...timed(node), node: undefined, channel, scores: scores(node) })),
    );
  });
  const divided = whole.filter((passage) => !passages.includes(passage));
  const metadata = childAt(root, "metadata");
  return {
    passages,
    texts: whole.length === 1 && divided.length === 1 ? whole[0].texts : [],
    language: labelAt(channels[0] ?? {}, "detected_language"),
    jobId: labelAt(metadata, "request_id"),
    copies: () => [
      utterances.map((node) => ({ ...timed(node, "transcript"), entries: wordsOf(node) })),
      whole.length > 1 ? divided : [],
      ...channels.map((channel, index) => paragraphPassages(channel, entriesOf([whole[index]]))),
    ],
  };
}

function isMessage(node: Node): boolean {
  const isEvent =
    typeof node.type === "string" && /^(Results|Metadata|UtteranceEnd|Connected|TurnInfo)$/.test(node.type);
  // AssemblyAI has a message of the same name, without a channel.
  if (node.type === "SpeechStarted") return "channel" in node;
  return isEvent || (isNode(node.channel) && hasList(node.channel, "alternatives"));
}

/** Flux sends a turn again as it grows. */
function turnPassages(messages: readonly Node[]): Passage[] {
  const turns = messages.filter((message) => message.type === "TurnInfo");
  return turns
    .filter((turn, place) => turn.event === "EndOfTurn" || place === turns.length - 1)
    .map((node) => ({
      node,
      entries: wordsOf(node),
      texts: textFields(node, "transcript"),
      start: numberAt(node, "audio_window_start"),
      end: numberAt(node, "audio_window_end"),
    }));
}

function readLive(messages: readonly Node[]): Reading {
  const finals = messages.filter((message) => isNode(message.channel) && message.is_final !== false);
  const passages = finals.map((node) => {
    const passage = channelPassage(childAt(node, "channel"), String(listAt(node, "channel_index")[0] ?? 0));
    const scores = { "segment-confidence": numberAt(firstAt(childAt(node, "channel"), "alternatives"), "confidence") };
    return { ...passage, node, scores, unsegmented: false };
  });
  return { passages: [...passages, ...turnPassages(messages)] };
}

export const deepgram: Layout = {
  name: "deepgram",
  summary: "Deepgram, prerecorded or live",
  vendor: "deepgram",
  matches: (node) => hasList(childAt(node, "results"), "channels") || isMessage(node),
  isFragment: isMessage,
  read: (parts) => (isMessage(parts[0]) ? readLive(parts) : readBatch(parts[0])),
};
