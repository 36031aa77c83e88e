import { makeSource, type Recording } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { readIdMap, type WordFormat, writeWords } from "../../src/index.js";
import { keeping, open, scoring } from "./reading.js";
import { CTM, KALDI_TEXT, NLP, STM, TRN } from "./text-samples.js";

const passOn = (kind: WordFormat, recordings: Recording[]) =>
  Buffer.from(
    writeWords(
      kind,
      recordings.map((recording) => ({ recording, confidence: recording.scores.get("confidence") as Float64Array })),
    ),
  ).toString();

describe("CTM", () => {
  it.each([
    ["as it is", CTM],
    ["with CRLF and a byte-order mark", `\uFEFF${CTM.replaceAll("\n", "\r\n")}`],
    ["with tabs and blank lines", CTM.replaceAll(" ", "\t").replaceAll("\n", "\n\n")],
    ["with decimal commas", CTM.replaceAll(".", ",")],
  ])("is read %s", (_, content) => {
    expect(open(content)).toMatchObject({
      format: "ctm",
      words: ["hello", "world", "café"],
      ends: [1, 2, 1],
      confidences: [0.9, 0.25, 0.5],
      warnings: [],
    });
  });

  it("is written back with only its confidences changed, or its lines left out", () => {
    expect(open(CTM).writeBack(scoring(() => 0.75))).toBe(CTM.replace(/ 0\.\d+$/gm, " 0.75"));
    expect(open(CTM).writeBack(keeping((text) => text !== "café"))).toBe(CTM.replace(/^b.*\n/m, ""));
  });

  it("comes back in input order from each of our own formats", () => {
    const { recordings, words, starts, confidences } = open(CTM);
    expect(passOn("ctm", recordings)).toBe(CTM.replace(/;;.*\n/, ""));
    for (const format of ["jsonl", "csv"] as const) {
      const written = passOn(format, recordings);
      expect(written).toMatch(/hello.*café.*world/s);
      expect(open(written)).toMatchObject({ format, words, starts, confidences });
    }
  });

  it("takes 1.002 for a rounded probability, and warns of 87 without clipping it", () => {
    expect(open("a 1 0.0 1 yes 1.002\n")).toMatchObject({ confidences: [1.002], warnings: [] });
    expect(open("a 1 0.0 1 yes 87\n")).toMatchObject({
      confidences: [87],
      warnings: [expect.stringContaining("not probabilities")],
    });
  });

  it("warns of negative and unsorted times", () => {
    expect(open("a 1 -1.0 1 x\na 1 60.0 1 y\na 1 2.0 1 z\n").warnings).toEqual([
      expect.stringMatching(/:1: .*negative/),
      expect.stringMatching(/:3: .*not in time order/),
    ]);
  });

  it("looks integers up in a symbol table", () => {
    const symbols = readIdMap(makeSource("words.txt", "<eps> 0\n, 1\nconstructor 2\n"));
    const byNumber = new Map([...symbols].map(([word, number]) => [number, word]));
    expect(open("a 1 0.0 1 2 1\n", "a.ctm", { symbols: byNumber }).words).toEqual(["constructor"]);
  });
});

it("reads STM with its alternations and ignored spans", () => {
  const { words, recordings } = open(STM);
  expect(words).toEqual(["{", "um", "/", "@", "}", "hello", "(world)"]);
  expect(recordings[0].segments).toMatchObject([{ start: 0, end: 2.5, speaker: "ann" }, { ignored: true }]);
});

it("reads TRN, an empty utterance included", () => {
  expect(open(TRN).recordings.map(({ id, words }) => [id, words.length])).toEqual([
    ["a_1", 6],
    ["a_2", 0],
  ]);
});

it("takes text for Kaldi's only when it opens with the other side's ids", () => {
  expect(open(KALDI_TEXT, "text", { knownIds: new Set(["a_1", "a_2"]) }).words).toEqual(["hello", "world"]);
  expect(open("vm-one a\nvm-two b\nvm-six c\n", "ref.txt", { knownIds: new Set(["vm-two"]) }).words).toEqual([
    "a",
    "b",
    "c",
  ]);
  expect(open(KALDI_TEXT, "text").words).toEqual(["a_1", "hello", "world", "a_2"]);
});

describe(".nlp", () => {
  it("gives the token column alone, and says where a percent sign follows", () => {
    expect(open(NLP)).toMatchObject({
      words: ["up", "5", "yes"],
      ends: [1, 2, Number.NaN],
      recordings: [{ percentAfter: [1] }],
    });
  });

  it("gains a column of confidences", () => {
    expect(open(NLP).writeBack(scoring(() => 0.5))).toBe(
      NLP.replace("case\n", "case|confidence\n").replaceAll("LC\n", "LC|0.5\n"),
    );
  });
});

it("takes words and ids that mean something to JavaScript or a path as they are", () => {
  expect(open("../up 1 0.0 1 __proto__ 1\n").recordings).toMatchObject([
    { id: "../up", words: { spellings: ["__proto__"] } },
  ]);
});

it("takes a sentence with numbers in it for plain text", () => {
  expect(open("so January 1, 2020 then\n", "a.txt").format).toBe("text");
});

it("reads an empty file as no recording, or as one with no words", () => {
  expect(open("", "a.ctm").recordings).toEqual([]);
  expect(open("", "a.txt").recordings).toMatchObject([{ id: "a", words: { length: 0 } }]);
});

it("refuses to pass off unchanged text as scored", () => {
  expect(() => open("hello").writeBack(scoring(() => 0.5))).toThrow("no place for confidences");
});

it.each([
  ["a short CTM line", `${CTM}a 1 3.0\n`, /talk:5: expected the CTM fields/],
  ["a word for a time", `${CTM}a 1 soon 1 x\n`, /talk:5: expected a number for the start time, got "soon"/],
  ["a negative duration", `${CTM}a 1 3.0 -1 x\n`, /talk:5: expected a duration of 0 or more/],
  ["an open alternation", "a 1 ann 0.0 1.0 { um / uh\n", /talk:1: .*not closed/],
  ["an id used twice", "a (u_1)\nb (u_1)\n", /talk:2: the id "u_1" is already used on line 1/],
  ["audio", "RIFF\x24\0\0\0WAVEfmt ", /this is audio/],
  ["UTF-16", Buffer.from("\uFEFFhello", "utf16le"), /UTF-16/],
  ["Latin-1", Buffer.from("one\ncafé", "latin1"), /talk:2: this is not UTF-8/],
  ["a language model", "\\data\\\nngram 1=2\n", /goes to --lm/],
  ["deep alternations", `${"{ ".repeat(101)}(u_1)\n`, /past the limit of 100 levels/],
  ["too many words", "a ".repeat(1_000_002), /past the limit of 1000000 words/],
])("refuses %s with its cause", (_, content, message) => {
  expect(() => open(content)).toThrow(message);
});
