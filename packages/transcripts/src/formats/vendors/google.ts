import { inputError } from "@sureword/core";
import { parseDecimal, tidySeconds } from "../decimal.js";
import { fileStem } from "../file-name.js";
import { quoted } from "../guards.js";
import { type Entry, type Layout, type Passage, type Reading, rivals, textFields, wordEntry } from "../json/layout.js";
import { namesItself } from "../json/units.js";
import {
  childAt,
  firstAt,
  hasList,
  isNode,
  isText,
  keyOf,
  labelAt,
  type Node,
  nodesAt,
  numberAt,
  toNumber,
  unexpected,
} from "../json/values.js";

/** A protobuf duration: `"1.500s"`, or `{ seconds, nanos }` with zeros left out. */
function durationAt(node: Node, ...keys: string[]): number {
  const key = keyOf(node, keys);
  const value = node[key];
  if (isNode(value)) return tidySeconds((numberAt(value, "seconds") || 0) + (numberAt(value, "nanos") || 0) / 1e9);
  if (!isText(value)) return toNumber(value, key);
  const seconds = parseDecimal(value.replace(/s$/, ""));
  if (Math.abs(seconds) < 1e100) return seconds;
  throw unexpected('a time such as "1.5s"', key, value);
}

/** Google's reference says that a confidence of 0 means that none was set. */
const confidenceOf = (node: Node): number => numberAt(node, "confidence") || Number.NaN;

function googleWord(node: Node): Entry {
  const end = durationAt(node, "endTime", "endOffset", "end_time", "end_offset");
  const start = durationAt(node, "startTime", "startOffset", "start_time", "start_offset");
  const speaker =
    labelAt(node, "speakerLabel", "speaker_label") ??
    (numberAt(node, "speakerTag", "speaker_tag") ? labelAt(node, "speakerTag", "speaker_tag") : undefined);
  const entry = wordEntry(node, { text: ["word"], confidence: ["confidence"] });
  return { ...entry, start: Number.isNaN(start) && end >= 0 ? 0 : start, end, confidence: confidenceOf(node), speaker };
}

function resultPassage(node: Node): Passage {
  const alternatives = nodesAt(node, "alternatives");
  const [best = {}] = alternatives;
  return {
    node,
    entries: (best.words ?? undefined) === undefined ? undefined : nodesAt(best, "words").map(googleWord),
    texts: textFields(best, "transcript"),
    channel: numberAt(node, "channelTag", "channel_tag") ? labelAt(node, "channelTag", "channel_tag") : undefined,
    scores: { "segment-confidence": confidenceOf(best) },
    alternatives: rivals(alternatives, ["transcript"], confidenceOf),
  };
}

/**
 * With diarisation, a result repeats all the words before it, with their speakers, and may then add its own.
 * Gives the results with each word once, and the repeats.
 */
function withoutRepeats(results: readonly Passage[]): { passages: Passage[]; repeats: Passage[][] } {
  const passages: Passage[] = [];
  const repeats: Passage[][] = [];
  const earlier = new Map<string | undefined, Entry[]>();
  const isSame = (one: Entry, other?: Entry): boolean => one.text === other?.text && Object.is(one.start, other.start);
  for (const result of results) {
    const { entries = [] } = result;
    const channel =
      earlier.has(result.channel) || earlier.size !== 1 || result.channel ? result.channel : [...earlier.keys()][0];
    const before = earlier.get(channel) ?? [];
    const mayRepeat = entries.length >= before.length && entries.some((entry) => entry.speaker !== undefined);
    const repeated = mayRepeat && before.every((entry, word) => isSame(entry, entries[word])) ? before.length : 0;
    for (let word = 0; word < repeated; word++) before[word].speaker = entries[word].speaker;
    const own = entries.slice(repeated);
    for (const entry of own) before.push(entry);
    earlier.set(channel, before);
    if (repeated === 0) passages.push(result);
    else {
      passages.push({
        ...result,
        channel,
        node: undefined,
        entries: own,
        texts: own.length > 0 ? result.texts : [],
        shared: true,
      });
      repeats.push([{ node: result.node, entries, texts: own.length > 0 ? [] : result.texts }]);
    }
  }
  return { passages, repeats };
}

function readResults(results: readonly Node[]): Reading {
  const { passages, repeats } = withoutRepeats(results.map(resultPassage));
  const language = labelAt(results[0] ?? {}, "languageCode", "language_code");
  return { passages, copies: () => repeats, language };
}

/** A v2 batch has its results under each audio file's address. */
function batchFiles(holder: Node): [string, Node][] {
  return Object.entries(childAt(holder, "results")).flatMap(([address, file]): [string, Node][] => {
    const inline = isNode(file) ? (file.inlineResult ?? file.inline_result ?? file) : undefined;
    return isNode(inline) && isNode(inline.transcript) ? [[address, inline.transcript]] : [];
  });
}

/** A file that failed has an `error` in place of its results. */
function requireNoFailure(holder: Node): void {
  for (const [address, file] of Object.entries(childAt(holder, "results"))) {
    const failure = isNode(file) && labelAt(childAt(file, "error"), "message");
    if (failure) throw inputError(`the recogniser failed on ${quoted(address)}, with ${quoted(failure)}`);
  }
}

/** A streaming response, or one to silence. An interim result has a `stability`, since `isFinal` is left out while it is false. */
function isMessage(node: Node): boolean {
  const first = firstAt(node, "results");
  const isStreamed =
    (hasList(first, "alternatives") && ["isFinal", "is_final", "stability"].some((key) => key in first)) ||
    (Array.isArray(node.results) && node.results.length === 0) ||
    "speechEventType" in node ||
    "speech_event_type" in node;
  return isStreamed && !namesItself(node);
}

const isInterim = (result: Node): boolean => !(result.isFinal ?? result.is_final ?? !("stability" in result));

function readGoogle(parts: readonly Node[]): Reading | Reading[] {
  const [root] = parts;
  const holder = isNode(root.response) ? root.response : root;
  const finals = (node: Node): Node[] => nodesAt(node, "results").filter((result) => !isInterim(result));
  if (isMessage(root)) return readResults(parts.flatMap(finals));
  requireNoFailure(holder);
  const files = batchFiles(holder);
  if (files.length === 0) return { ...readResults(finals(holder)), jobId: labelAt(root, "name", "requestId") };
  return files.map(([path, file]) => ({
    ...readResults(finals(file)),
    audio: { path },
    [files.length > 1 ? "id" : "jobId"]: fileStem(path),
  }));
}

function holdsResults(node: Node): boolean {
  const first = firstAt(node, "results");
  const isResult =
    (hasList(first, "alternatives") && !("content" in firstAt(first, "alternatives"))) ||
    "resultEndTime" in first ||
    "resultEndOffset" in first;
  return (
    isResult ||
    ["totalBilledTime", "total_billed_time"].some((key) => key in node) ||
    ["totalBilledDuration", "total_billed_duration"].some((key) => key in childAt(node, "metadata")) ||
    batchFiles(node).length > 0
  );
}

export const google: Layout = {
  name: "google",
  summary: "Google Cloud Speech-to-Text, v1 and v2, batch or live",
  vendor: "google",
  hint: "set enableWordConfidence in Google's request (under features in v2)",
  matches: (node) => isMessage(node) || holdsResults(node) || holdsResults(childAt(node, "response")),
  isFragment: isMessage,
  read: readGoogle,
};
