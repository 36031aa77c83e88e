import {
  divide,
  type Entry,
  type Layout,
  type Passage,
  type Reading,
  rivals,
  textFields,
  type WordKeys,
  wordEntry,
  wordsAmongMarks,
} from "../json/layout.js";
import { childAt, firstAt, hasList, labelAt, listAt, type Node, nodesAt, numberAt } from "../json/values.js";
import { isCall, isEvent, readCall, readEvents } from "./aws-turns.js";

const WORD: WordKeys = {
  text: ["content"],
  confidence: ["confidence"],
  start: ["start_time"],
  end: ["end_time"],
  speaker: "speaker_label",
  scale: "string",
};

/** The items of alternative transcripts have their content beside their times. */
function wordsOf(node: Node): Entry[] {
  const best = (item: Node): Node => nodesAt(item, "alternatives")[0] ?? item;
  return wordsAmongMarks(
    nodesAt(node, "items"),
    (item) => (item.type === "punctuation" ? (labelAt(best(item), "content") ?? "") : undefined),
    (item) => Object.assign(wordEntry(item, WORD, best(item)), { channel: labelAt(item, "channel_label") }),
  );
}

const timed = (node: Node): Passage => ({ start: numberAt(node, "start_time"), end: numberAt(node, "end_time") });

/** Older files name channels and speakers only in lists of their own, which meet the words by time. */
function labelWords(results: Node, entries: readonly Entry[]): void {
  const channels = new Map<string, (string | undefined)[]>();
  const keyOf = ({ start, end, text }: Entry): string => `${start} ${end} ${text}`;
  for (const channel of nodesAt(childAt(results, "channel_labels"), "channels")) {
    for (const entry of wordsOf(channel))
      channels.set(keyOf(entry), [
        ...(channels.get(keyOf(entry)) ?? []).slice(0, 8),
        labelAt(channel, "channel_label"),
      ]);
  }
  const spoken = nodesAt(childAt(results, "speaker_labels"), "segments").flatMap((segment) =>
    nodesAt(segment, "items"),
  );
  const speakers = new Map(spoken.map((item) => [numberAt(item, "start_time"), item]));
  entries.forEach((entry, index) => {
    if (channels.size > 0) entry.channel ??= channels.get(keyOf(entry))?.shift() ?? entries[index - 1]?.channel;
    const item = speakers.get(entry.start);
    if (!item) return;
    entry.speaker ??= labelAt(item, "speaker_label");
    entry.nodes.push(item);
  });
}

/** A newer file's segment lists its items by number. */
function audioSegment(passage: Passage): Passage {
  const { node = {}, entries = [] } = passage;
  return {
    ...passage,
    afterCut(isKept: (entry: Entry) => boolean): void {
      const gone = new Set(
        entries.flatMap((entry) => (isKept(entry) ? [] : entry.nodes.map((item) => (item as Node).id))),
      );
      if (hasList(node, "items")) node.items = listAt(node, "items").filter((id) => !gone.has(id));
    },
  };
}

function readAws([root]: readonly Node[]): Reading {
  const results = childAt(root, "results");
  const entries = wordsOf(results);
  labelWords(results, entries);
  const segments = nodesAt(results, "segments");
  const channels = [...new Set(entries.map((entry) => entry.channel))];
  const withRivals = segments.map((node) => ({
    ...timed(node),
    alternatives: rivals(nodesAt(node, "alternatives"), ["transcript"], () => Number.NaN),
  }));
  const texts = textFields(firstAt(results, "transcripts"), "transcript");
  const isDivided = segments.length > 0 && channels.length === 1;
  const spokenIn = (channel: string | undefined): Passage[] => {
    const own = nodesAt(results, "audio_segments").filter(
      (node) => (labelAt(node, "channel_label") ?? channel) === channel,
    );
    const passages = own.map((node) => ({ ...timed(node), node, texts: textFields(node, "transcript") }));
    return divide(
      entries.filter((entry) => entry.channel === channel),
      passages,
    ).map(audioSegment);
  };
  return {
    passages: isDivided ? divide(entries, withRivals) : [{ entries, texts, unsegmented: true }],
    texts: isDivided ? texts : [],
    language: labelAt(results, "language_code"),
    jobId: labelAt(root, "jobName"),
    copies: () => [
      nodesAt(childAt(results, "channel_labels"), "channels").map((channel) => ({ entries: wordsOf(channel) })),
      segments.map((node) => ({
        node,
        entries: wordsOf(firstAt(node, "alternatives")),
        texts: textFields(firstAt(node, "alternatives"), "transcript"),
      })),
      ...channels.slice(0, 8).map(spokenIn),
    ],
  };
}

export const aws: Layout = {
  name: "aws",
  summary: "Amazon Transcribe: batch, live or Call Analytics",
  vendor: "aws",
  matches: (node) => hasList(childAt(node, "results"), "items", "transcripts") || isEvent(node) || isCall(node),
  isFragment: isEvent,
  read(parts) {
    if (isEvent(parts[0])) return readEvents(parts);
    return isCall(parts[0]) ? readCall(parts[0]) : readAws(parts);
  },
};
