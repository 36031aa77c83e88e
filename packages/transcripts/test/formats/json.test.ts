import { wordTexts } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { confidenceHint } from "../../src/index.js";
import { JSON_SAMPLES } from "./json-samples.js";
import { whisperResult, whisperSegment } from "./json-words.js";
import { jsonLines, keeping, open, scoring } from "./reading.js";

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 6));
const openJson = (value: unknown) => open(JSON.stringify(value));

describe.each(JSON_SAMPLES)("$name", ({ content, format, copies = 1, untimed }) => {
  it("is told by its content, and gives words, times and confidences", () => {
    expect(open(content)).toMatchObject({
      format,
      recordings: [expect.anything()],
      words: ["hello", "world"],
      starts: untimed ? [Number.NaN, Number.NaN] : [0.5, 1.5],
      ends: untimed ? [Number.NaN, Number.NaN] : [1, 2],
      confidences: near(0.9, 0.25),
      warnings: [],
    });
  });

  it("is written back with the new confidence in every copy", () => {
    expect(open(content).writeBack(() => ({}))).toBe(content);
    const written = open(content).writeBack(scoring((word) => [0.123, 0.456][word]));
    expect(open(written).confidences).toEqual(near(0.123, 0.456));
    // ln 0.123 is -2.095571.
    expect(written.match(/0\.123\b|-2\.095571/g)).toHaveLength(copies);
  });

  it("holds no trace of a word that a filter rejects", () => {
    const written = open(content).writeBack(keeping((text) => text === "hello"));
    expect(open(written)).toMatchObject({ words: ["hello"], confidences: near(0.9) });
    expect(written).not.toContain("world");
  });
});

describe("writing back", () => {
  it("keeps unknown keys, long integers and Python's NaN digit for digit", () => {
    const extra =
      '"job":12345678901234567890123,"rates":[1.0,-0,-0.0,1e-05,0.00000001,0.10,0.12345678901234567890],"loss":NaN,"__proto__":{"x":1e400}';
    const written = open(`{${extra},${JSON.stringify(whisperResult).slice(1)}`).writeBack(scoring(() => 0.5));
    expect(written).toContain(extra);
  });

  it("keeps the indentation and line endings", () => {
    const file = (first: number) =>
      JSON.stringify({ result: [{ word: "a", conf: first }], text: "a" }, null, "\t").replaceAll("\n", "\r\n");
    expect(open(file(1)).writeBack(scoring(() => 0.5))).toBe(file(0.5));
  });

  it("drops the lines of recordings that a filter rejects", () => {
    const lines = ["a", "b"].map((id) => ({ audio_filepath: id, text: `say ${id}` }));
    const written = open(jsonLines(...lines)).writeBack((_, index) => ({ keep: Uint8Array.of(index, index) }));
    expect(written).toBe(jsonLines(lines[1]));
  });
});

describe("evidence", () => {
  it("has the segment's scores on each word, and no confidence where the file has none", () => {
    const [{ scores, words }] = openJson({ segments: [{ ...whisperSegment, words: null }] }).recordings;
    expect(wordTexts(words)).toEqual(["hello", "world"]);
    expect(Object.fromEntries(scores)).toEqual({
      avg_logprob: Float64Array.of(-0.3, -0.3),
      no_speech_prob: Float64Array.of(0.01, 0.01),
    });
  });

  it("leaves WhisperX's numerals without times and score", () => {
    const words = [{ word: "in", start: 0, end: 1, score: 0.5 }, { word: "2016," }];
    expect(openJson({ segments: [{ text: "in 2016,", words }] })).toMatchObject({
      starts: [0, Number.NaN],
      confidences: [0.5, Number.NaN],
    });
  });

  it("never takes the raw score of a Vosk alternative for a probability", () => {
    const alternatives = [
      { confidence: 312.5, text: "one", result: [{ word: "one", start: 0, end: 1 }] },
      { confidence: 309, text: "won" },
    ];
    const [{ scores, segments }] = openJson({ alternatives }).recordings;
    expect(Object.fromEntries(scores)).toEqual({ "segment-score": Float64Array.of(312.5) });
    expect(segments[0].alternatives).toEqual([{ words: ["won"], score: 309 }]);
  });

  it("joins a character that whisper.cpp cut between two tokens, and writes the same bytes back", () => {
    const file = (p: number) =>
      Buffer.from(
        `{"transcription":[{"text":" caf\xc3\xa9","tokens":[{"text":" caf\xc3","p":${p}},{"text":"\xa9","p":${p}}]}]}`,
        "latin1",
      );
    expect(open(file(1)).words).toEqual(["café"]);
    expect(open(file(1)).bytesBack(scoring(() => 0.5))).toEqual(file(0.5));
  });

  it("warns when the word list is shorter than the text, and uses the list", () => {
    const { words, warnings } = openJson({ segments: [{ ...whisperSegment, text: "hello there big world" }] });
    expect([words, warnings]).toEqual([["hello", "world"], [expect.stringContaining("shorter than the text")]]);
  });

  it("names the flag that gives word confidences", () => {
    expect(confidenceHint(openJson(whisperResult).recordings[0].origin)).toContain("--word_timestamps True");
  });
});

it("never takes a damaged .json file for prose", () => {
  expect(() => open('// exported\n{"text":"a"}', "a.json")).toThrow(/a.json:1: expected JSON, got "\/\/ exported"/);
  expect(open("", "a.json")).toMatchObject({ recordings: [], warnings: ["a.json: the file is empty"] });
});

describe("manifests", () => {
  const line = { audio_filepath: "x/a.wav", text: "the truth", pred_text: "the tooth", second: "that tooth" };

  it("take `text` as the reference only beside `pred_text`", () => {
    const [beside, alone] = open(
      jsonLines(line, { audio_filepath: "y/a.wav", offset: 2.5, text: "a guess" }),
    ).recordings;
    expect([beside.id, wordTexts(beside.words), beside.reference && wordTexts(beside.reference.words)]).toEqual([
      "x/a.wav",
      ["the", "tooth"],
      ["the", "truth"],
    ]);
    expect([alone.id, wordTexts(alone.words), alone.reference]).toEqual(["y/a.wav@2.5", ["a", "guess"], undefined]);
  });

  it("read the field that is asked for", () => {
    expect(open(jsonLines(line), "m", { field: "second" }).words).toEqual(["that", "tooth"]);
    expect(open(jsonLines(line), "m", { role: "reference" }).words).toEqual(["the", "truth"]);
    expect(() => open(jsonLines(line), "m", { field: "third" })).toThrow("--hyp-field");
  });

  it("need no `text` where a field is named", () => {
    expect(open(jsonLines({ id: "a", hyp: "a tooth" }), "m", { field: "hyp" }).words).toEqual(["a", "tooth"]);
  });

  it("may be a recogniser's own lines, with a field added", () => {
    const lines = jsonLines({ ...whisperResult, truth: "hello word" });
    expect(open(lines, "m", { role: "reference", field: "truth" }).words).toEqual(["hello", "word"]);
    expect(() => open(lines, "m", { field: "truht" })).toThrow('there is no field "truht"');
  });

  it("are not taken for Whisper's segments, whose `text` is the hypothesis", () => {
    expect(open(jsonLines({ start: 0, end: 1, text: "the truth", pred_text: "a tooth" })).words).toEqual([
      "a",
      "tooth",
    ]);
  });

  it("may hold one recording a line in any layout", () => {
    const lines = jsonLines(
      { id: "one", ...whisperResult },
      { id: "two", result: [{ word: "a", conf: 1 }], text: "a" },
    );
    expect(open(lines, "all.jsonl").recordings.map(({ id, origin }) => [id, origin.format])).toEqual([
      ["one", "whisper"],
      ["two", "vosk"],
    ]);
  });
});

describe("what one file holds of several recordings", () => {
  const owned = (content: string) =>
    open(content).recordings.map(({ id, words }) => [id, ...wordTexts(words)].join(" "));
  const spoken = [
    ["1", "yes"],
    ["1", "please"],
    ["2", "no"],
  ];

  it.each<[string, (name: string, word: string) => object]>([
    ["segments", (file, text) => ({ file, start: 0, end: 1, text })],
    ["words", (file, word) => ({ file, word })],
    ["words under numbers", (id, word) => ({ id: Number(id), word })],
    ["Vosk's results", (id, word) => ({ id, text: word, result: [{ word, conf: 1 }] })],
  ])("stays apart: %s", (_, item) => {
    expect(owned(JSON.stringify(spoken.map(([name, word]) => item(name, word))))).toEqual(["1 yes please", "2 no"]);
  });

  it("is not taken for sherpa-onnx's drafts of one result", () => {
    const result = (start: number, ...tokens: string[]) => ({
      tokens,
      timestamps: tokens.map(() => start),
      segment: 0,
      is_final: false,
    });
    expect(openJson([result(1, " yes"), result(1, " yes", " please"), result(2, " no")]).words).toEqual([
      "yes",
      "please",
      "no",
    ]);
  });

  it("is one recording where Azure's phrases run on, though their words have no times", () => {
    const phrase = (Offset: number, Word: string) => ({ Offset, Duration: 1e7, NBest: [{ Words: [{ Word }] }] });
    expect(owned(jsonLines(phrase(0, "yes"), phrase(2e7, "please")))).toEqual(["talk yes please"]);
  });
});

it.each([
  ["{'text': ' hello', 'segments': []}", /printed Python object/],
  ['results {\n  alternatives {\n    transcript: "a"', /printed Google response/],
  ['Decoding a.wav\n{"text": "a"}', /talk:1: expected JSON, got "Decoding a.wav"/],
  ['{"monologues":[{"items":[{"value":"a"}]}]}', /expected a list in "elements"/],
  ['{"done":true,"error":{"code":3,"message":"bad rate"}}', /the recogniser failed, with "bad rate"/],
  ['{"results":{"a":{"transcript":{}},"b":{"error":{"message":"not found"}}}}', /failed on "b", with "not found"/],
  ['{"segments": [\n{"text": "a"', /talk:2: the JSON ends too early/],
  ['{"segments": [\n{"text": oops}]}', /talk:2: the JSON is not valid at "oops/],
  ['{"word":"a"}\n{"word":"b","start":"soon"}', /talk:2: expected a number in "start"/],
  ['{"name": "package"}', /has the keys "name"/],
  ['{"error": "quota exceeded"}', /the recogniser failed, with "quota exceeded"/],
  ['{"segments":[{"words":[{"word":"a","start":"soon"}]}]}', /expected a number in "start", got "soon"/],
  [
    '{"audio_filepath":"a.wav","text":"x y","word_confidence":[1]}',
    /in "a.wav", "word_confidence" has 1 values for 2 words/,
  ],
  ['{"text":"a b","tokens":[" a"," b"],"timestamps":[0]}', /"a b" has 2 tokens and 1 values in "timestamps"/],
  [`{"text":"a","deep":${"[".repeat(101)}${"]".repeat(101)}}`, /nesting of JSON is past the limit of 100/],
])("refuses bad file %# with its cause", (content, message) => {
  expect(() => open(content)).toThrow(message);
});
