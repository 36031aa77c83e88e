import type { Origin } from "@sureword/core";
import type { Layout } from "../json/layout.js";
import { assemblyAi } from "./assemblyai.js";
import { aws } from "./aws.js";
import { azure } from "./azure.js";
import { deepgram } from "./deepgram.js";
import { elevenLabs } from "./elevenlabs.js";
import { google } from "./google.js";
import { lhotse } from "./lhotse.js";
import { nemo } from "./nemo.js";
import { openAi } from "./openai.js";
import { revAi } from "./rev-ai.js";
import { sherpaOnnx } from "./sherpa-onnx.js";
import { speechmatics } from "./speechmatics.js";
import { vosk } from "./vosk.js";
import { whisper } from "./whisper.js";
import { whisperCpp } from "./whisper-cpp.js";
import { wordLines } from "./word-lines.js";

/** The first that matches is taken, so those with the plainest keys come last. */
export const layouts: readonly Layout[] = [
  wordLines,
  whisperCpp,
  deepgram,
  aws,
  speechmatics,
  google,
  azure,
  revAi,
  elevenLabs,
  assemblyAi,
  sherpaOnnx,
  lhotse,
  vosk,
  openAi,
  whisper,
  nemo,
];

const TEXT_HINTS: Readonly<Record<string, string>> = {
  ctm: "put them in the sixth column of the CTM, as Kaldi's lattice-to-ctm-conf does",
  nlp: 'add a "confidence" column, or give Rev AI\'s JSON',
};

/** A sentence that says how to get word confidences from the recogniser that wrote a file. */
export function confidenceHint({ format, vendor }: Origin): string {
  const own =
    vendor === "whisperx" ? "run WhisperX without --no_align" : layouts.find((layout) => layout.name === format)?.hint;
  const hint =
    own ??
    (Object.hasOwn(TEXT_HINTS, format)
      ? TEXT_HINTS[format]
      : "give the recogniser's own JSON with its word list, such as Whisper's with --word_timestamps True");
  return `To get word confidences, ${hint}.`;
}
