import { tidySeconds } from "../decimal.js";
import {
  type Entry,
  entriesOf,
  type Layout,
  type Passage,
  type Reading,
  rivals,
  textFields,
  wordEntry,
} from "../json/layout.js";
import {
  childAt,
  hasList,
  isText,
  keyOf,
  labelAt,
  type Node,
  nodesAt,
  numberAt,
  secondsAt,
  unexpected,
} from "../json/values.js";

const TICKS = 1e7;

/** Ticks of 100 ns, milliseconds, or an ISO 8601 duration, by which API wrote it. */
function timeAt(node: Node, name: "offset" | "duration"): number {
  const capitalised = name === "offset" ? "Offset" : "Duration";
  if (`${name}InTicks` in node || capitalised in node)
    return secondsAt(node, TICKS, keyOf(node, [`${name}InTicks`, capitalised]));
  const iso = node[name];
  if (`${name}Milliseconds` in node || !isText(iso))
    return secondsAt(node, 1000, keyOf(node, [`${name}Milliseconds`, name]));
  const parts = /^PT(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d+)?)S)?$/.exec(iso);
  if (!parts) throw unexpected('a time such as "PT1.5S"', name, iso);
  return tidySeconds(Number(parts[1] ?? 0) * 3600 + Number(parts[2] ?? 0) * 60 + Number(parts[3] ?? 0));
}

function span(node: Node): { start: number; end: number } {
  const start = timeAt(node, "offset");
  return { start, end: tidySeconds(start + timeAt(node, "duration")) };
}

function wordsOf(holder: Node, ...keys: string[]): Entry[] | undefined {
  const words = nodesAt(holder, ...keys);
  const entryOf = (node: Node): Entry => {
    const confidence = "Word" in node ? ["Confidence"] : ["confidence"];
    return { ...wordEntry(node, { text: ["word", "Word", "text", "displayText"], confidence }), ...span(node) };
  };
  return words.length > 0 ? words.map(entryOf) : undefined;
}

const SPELLINGS = [
  "lexical",
  "Lexical",
  "text",
  "display",
  "Display",
  "DisplayText",
  "itn",
  "ITN",
  "maskedITN",
  "MaskedITN",
];
const confidenceOf = (node: Node): number => numberAt(node, "confidence", "Confidence");

/** Words follow the lexical form. The first of `nBest` is the chosen one, even where another is more confident. */
function phrasePassage(node: Node): Passage {
  const readings = nodesAt(node, "nBest", "NBest");
  const best = readings[0] ?? node;
  const entries = wordsOf(best, "words", "Words");
  const filled = SPELLINGS.filter((key) => best[key] !== "");
  return {
    node,
    entries: entries ?? wordsOf(best, "displayWords"),
    texts: [...textFields(best, ...filled), ...(best === node ? [] : textFields(node, "DisplayText"))],
    shared: entries === undefined,
    ...span(node),
    speaker: labelAt(node, "speaker", "SpeakerId"),
    channel: labelAt(node, "channel", "Channel"),
    scores: { "segment-confidence": confidenceOf(best) },
    alternatives: rivals(readings, SPELLINGS, confidenceOf),
  };
}

const isPhrase = (node: Node): boolean => "RecognitionStatus" in node || hasList(node, "NBest");

function readAzure(parts: readonly Node[]): Reading {
  const [root] = parts;
  const phrases = isPhrase(root) ? parts : nodesAt(root, "recognizedPhrases", "phrases");
  const passages = phrases.map(phrasePassage);
  const combined = (node: Node): Passage => {
    const channel = labelAt(node, "channel");
    const own = passages.filter((passage) => channel === undefined || (passage.channel ?? channel) === channel);
    return { entries: entriesOf(own), texts: textFields(node, ...SPELLINGS) };
  };
  const displayed = (node: Node): Passage => {
    const [best = {}] = nodesAt(node, "nBest");
    return { entries: nodesAt(best, "words").length > 0 ? wordsOf(best, "displayWords") : [] };
  };
  return {
    passages,
    language: labelAt(phrases[0] ?? {}, "locale") ?? labelAt(childAt(root, "PrimaryLanguage"), "Language"),
    jobId: labelAt(root, "source", "Id"),
    copies: () => [
      nodesAt(root, "combinedRecognizedPhrases", "combinedPhrases").slice(0, 16).map(combined),
      phrases.map(displayed),
    ],
  };
}

export const azure: Layout = {
  name: "azure",
  summary: "Azure Speech: batch, fast transcription and detailed results",
  vendor: "azure",
  hint: "set wordLevelTimestampsEnabled in an Azure batch job, or wordLevelConfidence=true with the detailed format in the SDK",
  matches: (node) => hasList(node, "recognizedPhrases", "combinedPhrases") || isPhrase(node),
  isUtterance: isPhrase,
  read: readAzure,
};
