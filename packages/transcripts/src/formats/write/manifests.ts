import { inputError } from "@sureword/core";
import { roundConfidence, tidySeconds } from "../decimal.js";
import { quoted } from "../guards.js";
import { areWholeFiles, kaldiFolder } from "./kaldi-folder.js";
import { type KeptSpan, type ManifestOptions, type Utterance, utteranceOf } from "./utterances.js";

export type ManifestKind = "nemo" | "lhotse" | "kaldi";

function nemoLine({ path, audioId, start, duration, text, channel, speaker, words }: Utterance): object {
  const isScored =
    text.split(" ").length === words.length &&
    words.every((word) => Number.isFinite(word.confidence) && /^\S+$/.test(word.text));
  return {
    audio_filepath: path ?? `${audioId}.wav`,
    offset: start,
    duration,
    text,
    channel,
    speaker,
    word_confidence: isScored ? words.map((word) => roundConfidence(word.confidence)) : undefined,
  };
}

/** A supervision. A cut would need the audio's sampling rate, which no transcript gives. */
function lhotseLine(utterance: Utterance): object {
  const { recording, suffix, audioId, path, start, duration, channel = 0, text, speaker, words } = utterance;
  const items = words.map((word) => [
    word.text,
    word.start,
    tidySeconds(word.end - word.start),
    roundConfidence(word.confidence),
  ]);
  return {
    id: `${recording.id}${channel ? `_${channel}` : ""}-${suffix}`,
    recording_id: audioId,
    start,
    duration,
    channel,
    text,
    language: recording.language,
    speaker,
    custom: path === undefined ? undefined : { audio_filepath: path },
    alignment: words.every((word) => word.end >= word.start) ? { word: items } : undefined,
  };
}

/** Training data for the kept spans, as the content of each file by its name. */
export function writeManifest(
  kind: ManifestKind,
  spans: readonly KeptSpan[],
  options: ManifestOptions = {},
): Map<string, string> {
  const all = spans.map((span) => utteranceOf(span, options));
  // Each of these toolkits refuses an utterance of no length.
  const utterances = all.filter(({ duration }) => !(duration <= 0));
  if (utterances.length < all.length) options.warn?.("left out the kept words that last no time");
  const untimed = utterances.find(({ duration }) => Number.isNaN(duration))?.recording;
  if (untimed && !(kind === "kaldi" && areWholeFiles(utterances))) {
    const message = `${quoted(untimed.id)} has no duration, which --format ${kind} needs`;
    throw inputError(message, untimed.origin.file, untimed.origin.line);
  }
  if (kind !== "lhotse" && utterances.some(({ path }) => path === undefined)) {
    options.warn?.("found no audio for some recordings, and wrote ID.wav for each; give --audio FOLDER");
  }
  if (kind === "kaldi") return kaldiFolder(utterances);
  const line = kind === "nemo" ? nemoLine : lhotseLine;
  const text = utterances.map((utterance) => `${JSON.stringify(line(utterance))}\n`).join("");
  return new Map([[kind === "nemo" ? "manifest.json" : "supervisions.jsonl", text]]);
}
