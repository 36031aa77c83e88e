import {
  assemblyWords,
  deepgramChannel,
  each,
  elevenLabsWords,
  googleWords,
  logprobs,
  pretty,
  text,
} from "./json-words.js";
import { jsonLines } from "./reading.js";

export const LIVE_SAMPLES = [
  {
    name: "OpenAI's stream",
    format: "openai",
    untimed: true,
    copies: 2,
    content: `${[
      ...logprobs.map((one) => ({ type: "transcript.text.delta", delta: one.token, logprobs: [one] })),
      { type: "transcript.text.done", text, logprobs },
    ]
      .map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`)
      .join("")}data: [DONE]\r\n`,
  },
  {
    name: "Vosk's log",
    format: "vosk",
    content: each(({ word, start, end, p }) =>
      [{ partial: "hel" }, { result: [{ conf: p, end, start, word }], text: word }].map(pretty).join("\n"),
    ).join("\n"),
  },
  {
    name: "Deepgram live",
    format: "deepgram",
    content: jsonLines(
      { type: "Results", is_final: false, channel: { alternatives: [{ transcript: "hell", words: [] }] } },
      { type: "Results", is_final: true, channel: deepgramChannel },
    ),
  },
  {
    name: "Deepgram Flux",
    format: "deepgram",
    untimed: true,
    content: jsonLines(
      { type: "Connected" },
      { type: "TurnInfo", event: "Update", transcript: "hell", words: [{ word: "hell", confidence: 0.1 }] },
      {
        type: "TurnInfo",
        event: "EndOfTurn",
        transcript: text,
        words: each(({ word, p }) => ({ word, confidence: p })),
      },
    ),
  },
  {
    name: "AssemblyAI live",
    format: "assemblyai",
    content: jsonLines(
      { type: "Begin", id: "x" },
      ...assemblyWords.flatMap((word, turn) => [
        { type: "SpeechStarted", timestamp: word.start },
        { type: "Turn", turn_order: turn, transcript: word.text, words: [word] },
      ]),
    ),
  },
  {
    name: "AWS live",
    format: "aws",
    content: jsonLines(
      { Transcript: { Results: [{ IsPartial: true, Alternatives: [{ Transcript: "hell" }] }] } },
      ...each(({ word, start, end, p }) => ({
        Transcript: {
          Results: [
            {
              IsPartial: false,
              Alternatives: [
                { Transcript: word, Items: [{ Content: word, StartTime: start, EndTime: end, Confidence: p }] },
              ],
            },
          ],
        },
      })),
    ),
  },
  {
    name: "Google live",
    format: "google",
    content: jsonLines(
      { results: [{ alternatives: [{ transcript: "hell" }], stability: 0.01 }] },
      ...googleWords.map((word) => ({
        results: [{ alternatives: [{ transcript: word.word, words: [word] }], isFinal: true }],
      })),
    ),
  },
  {
    name: "ElevenLabs live",
    format: "elevenlabs",
    content: jsonLines(
      { message_type: "partial_transcript", text: "hell" },
      { message_type: "committed_transcript", text },
      { message_type: "committed_transcript_with_timestamps", text, words: elevenLabsWords },
    ),
  },
];
