import {
  assemblyWords,
  awsItems,
  deepgramChannel,
  each,
  elevenLabsWords,
  googleWords,
  logprobs,
  plainWords,
  pretty,
  revElements,
  speechmaticsItems,
  supervision,
  text,
  whisperResult,
  whisperSegment,
  whisperxWords,
} from "./json-words.js";
import { LIVE_SAMPLES } from "./live-samples.js";
import { jsonLines } from "./reading.js";

/** `copies` is how often the file states each word's confidence. */
export const JSON_SAMPLES: { name: string; format: string; content: string; copies?: number; untimed?: boolean }[] = [
  ...LIVE_SAMPLES,
  { name: "openai-whisper", format: "whisper", content: JSON.stringify(whisperResult) },
  { name: "faster-whisper's segments", format: "whisper", content: jsonLines(whisperSegment) },
  { name: "stable-ts", format: "whisper", copies: 2, content: pretty({ ...whisperResult, ori_dict: whisperResult }) },
  {
    name: "WhisperX",
    format: "whisper",
    copies: 2,
    content: pretty({ segments: [{ start: 0.5, end: 2, text, words: whisperxWords }], word_segments: whisperxWords }),
  },
  {
    name: "whisper.cpp",
    format: "whisper-cpp",
    content: pretty({
      transcription: [
        {
          offsets: { from: 500, to: 2000 },
          text: ` ${text}`,
          tokens: [
            { text: "[_BEG_]", p: 0.5 },
            ...each(({ word, start, end, p }) => ({
              text: ` ${word}`,
              offsets: { from: start * 1000, to: end * 1000 },
              p,
            })),
          ],
        },
      ],
    }),
  },
  { name: "OpenAI", format: "openai", untimed: true, content: pretty({ text, logprobs }) },
  {
    name: "Deepgram",
    format: "deepgram",
    copies: 2,
    content: pretty({
      results: {
        channels: [deepgramChannel],
        utterances: [{ start: 0.5, end: 2, transcript: text, words: plainWords }],
      },
    }),
  },
  {
    name: "AssemblyAI",
    format: "assemblyai",
    copies: 2,
    content: pretty({
      audio_url: "a.wav",
      status: "completed",
      text,
      words: assemblyWords,
      utterances: [{ text, words: assemblyWords }],
    }),
  },
  {
    name: "AWS",
    format: "aws",
    copies: 2,
    content: pretty({
      results: {
        transcripts: [{ transcript: text }],
        items: awsItems,
        channel_labels: { channels: [{ channel_label: "ch_0", items: awsItems }] },
      },
    }),
  },
  {
    name: "Google v2 batch",
    format: "google",
    content: pretty({
      results: {
        "gs://b/talk.wav": {
          inlineResult: { transcript: { results: [{ alternatives: [{ transcript: text, words: googleWords }] }] } },
        },
      },
    }),
  },
  {
    name: "Google with diarisation",
    format: "google",
    copies: 2,
    content: pretty({
      results: [
        { alternatives: [{ transcript: text, words: googleWords }] },
        { alternatives: [{ words: googleWords.map((word) => ({ ...word, speakerTag: 1 })) }] },
      ],
    }),
  },
  {
    name: "Azure's SDK",
    format: "azure",
    content: pretty({
      RecognitionStatus: "Success",
      NBest: [
        {
          Lexical: text,
          Words: each(({ word, start, p }) => ({ Word: word, Offset: start * 1e7, Duration: 5e6, Confidence: p })),
        },
      ],
    }),
  },
  {
    name: "Azure batch",
    format: "azure",
    content: pretty({
      recognizedPhrases: [
        {
          nBest: [
            {
              lexical: text,
              words: each(({ word, start, p }) => ({ word, offset: `PT${start}S`, duration: "PT0.5S", confidence: p })),
            },
          ],
        },
      ],
    }),
  },
  {
    name: "Speechmatics",
    format: "speechmatics",
    content: pretty({ format: "2.9", metadata: {}, results: speechmaticsItems }),
  },
  { name: "Rev AI", format: "rev-ai", content: pretty({ monologues: [{ speaker: 0, elements: revElements }] }) },
  {
    name: "ElevenLabs",
    format: "elevenlabs",
    content: pretty({
      text,
      words: elevenLabsWords,
    }),
  },
  {
    name: "sherpa-onnx",
    format: "sherpa-onnx",
    content: pretty({
      text,
      tokens: [" hello", " world"],
      timestamps: [0.5, 1.5],
      durations: [0.5, 0.5],
      ys_log_probs: each(({ p }) => Math.log(p)),
    }),
  },
  {
    name: "NeMo",
    format: "nemo",
    untimed: true,
    content: jsonLines({ audio_filepath: "a.wav", duration: 2, pred_text: text, word_confidence: [0.9, 0.25] }),
  },
  { name: "a Lhotse supervision", format: "lhotse", content: jsonLines(supervision) },
  {
    name: "a Lhotse cut",
    format: "lhotse",
    content: jsonLines({ id: "cut", type: "MonoCut", start: 0, duration: 2, supervisions: [supervision] }),
  },
  {
    name: "faster-whisper's tuples",
    format: "whisper",
    content: pretty([{ ...whisperSegment, words: each(({ word, start, end, p }) => [start, end, ` ${word}`, p]) }]),
  },
  {
    name: "vosk-transcriber",
    format: "vosk",
    content: pretty({
      schemaVersion: "2.0",
      monologues: [
        { terms: each(({ word, start, end, p }) => ({ text: word, start, end, confidence: p, type: "WORD" })) },
      ],
      text: [text],
    }),
  },
  { name: "AssemblyAI's words alone", format: "jsonl", content: pretty(assemblyWords) },
  {
    name: "AWS Call Analytics",
    format: "aws",
    content: pretty({
      Transcript: [
        {
          BeginOffsetMillis: 500,
          Content: text,
          Items: each(({ word, start, end, p }) => ({
            Content: word,
            BeginOffsetMillis: start * 1000,
            EndOffsetMillis: end * 1000,
            Confidence: p,
          })),
        },
      ],
    }),
  },
  {
    name: "Google's client for Node",
    format: "google",
    content: pretty([{ results: [{ alternatives: [{ transcript: text, words: googleWords }] }] }, null, null]),
  },
  {
    name: "ElevenLabs' webhook",
    format: "elevenlabs",
    content: pretty({
      type: "speech_to_text_transcription",
      data: { transcription: { text, words: elevenLabsWords } },
    }),
  },
  {
    name: "Sureword's own",
    format: "jsonl",
    content: jsonLines(...plainWords.map((word) => ({ id: "talk", ...word }))),
  },
];
