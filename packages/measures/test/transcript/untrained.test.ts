import { makeSource, seededRandom } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { wordListReader } from "../../src/transcript/word-list.js";
import { measured, recordingOf, withOthers } from "./recording.js";

const segment = (from: number, to: number) => ({ from, to, start: Number.NaN, end: Number.NaN });

describe("neighbours", () => {
  it("gives the confidence beside each word and in windows around it", () => {
    const confidence = [0.2, 1, 1, 0.8, 1, 1, 0.6];
    expect(measured("neighbours", recordingOf("a b c d e f g", { confidence }))).toEqual({
      "neighbours:before": [1, 0.2, 1, 1, 0.8, 1, 1],
      "neighbours:after": [1, 1, 0.8, 1, 1, 0.6, 1],
      "neighbours:lowest-5": [0.2, 0.2, 0.2, 0.8, 0.6, 0.6, 0.6],
      // 5 / 6 without the last word, 5.6 / 7 with all, and 5.4 / 6 without the first.
      "neighbours:mean-11": [0.833, 0.8, 0.8, 0.8, 0.8, 0.8, 0.9],
      "neighbours:mean-101": new Array(7).fill(0.8),
    });
  });

  it("passes over a word that has no confidence", () => {
    const columns = measured("neighbours", recordingOf("a b c", { confidence: [0.4, Number.NaN, 0.8] }));
    expect(columns["neighbours:mean-11"]).toEqual([0.6, 0.6, 0.6]);
    expect(columns["neighbours:lowest-5"]).toEqual([0.4, 0.4, 0.4]);
  });
});

it("elsewhere: the same word's other scores, whatever its case and punctuation, with the mean for its own", () => {
  const recording = recordingOf("Well, cats well", { confidence: [0.2, 0.7, 0.9] });
  expect(measured("elsewhere", recording)).toEqual({ elsewhere: [0.75, 0.6, 0.4] });
});

it("pause: the silences, with none between words that overlap", () => {
  expect(measured("pause", recordingOf("a b c", { start: [0, 0.7, 0.9], end: [0.3, 1, 1.2] }))).toEqual({
    "pause:before": [1, 0.4, 0],
    "pause:after": [0.4, 0, 1],
  });
});

it("length: letters without punctuation", () => {
  expect(measured("length", recordingOf("I “said” nothing."))).toEqual({ length: [1, 4, 7] });
});

it("tokens and segment: those of the recogniser's scores that are there", () => {
  const recording = recordingOf("a b", { scores: { "token-min": [0.1, 0.5], avg_logprob: [-0.3, -0.3] } });
  expect(measured("tokens", recording)).toEqual({ "tokens:lowest": [0.1, 0.5] });
  expect(measured("segment", recording)).toEqual({ "segment:avg_logprob": [-0.3, -0.3] });
});

it("recurrence: a sixth for each three-word phrase that comes twice", () => {
  const { recurrence } = measured("recurrence", recordingOf("a b c d x a b c d"));
  expect(recurrence).toEqual([0.167, 0.333, 0.333, 0.167, 0, 0.167, 0.333, 0.333, 0.167]);
});

describe("repetition", () => {
  it("counts the copies of a word or phrase", () => {
    const { repetition } = measured("repetition", recordingOf("the the end go on, Go on go on now"));
    expect(repetition).toEqual([2, 2, 1, 3, 3, 3, 3, 3, 3, 1]);
  });

  it("finds what a search of every place and length finds", () => {
    const random = seededRandom(1);
    for (let tries = 0; tries < 200; tries++) {
      const words = Array.from({ length: 24 }, () => (random() < 0.5 ? "a" : "b"));
      const expected = words.map(() => 1);
      for (let from = 0; from < 24; from++) {
        for (let period = 1; period <= 12; period++) {
          let to = from + period;
          while (to < 24 && words[to] === words[to - period]) to++;
          for (let word = from; word < Math.min(to, 24); word++)
            expected[word] = Math.max(expected[word], Math.floor((to - from) / period));
        }
      }
      expect(measured("repetition", recordingOf(words.join(" "))).repetition).toEqual(expected);
    }
  });
});

describe("stock-phrase", () => {
  const values = (...given: Parameters<typeof recordingOf>) =>
    measured("stock-phrase", recordingOf(...given))["stock-phrase"];
  const timed = (start: number[]) => ({ start, end: start.map((time) => time + 0.3) });

  it("suspects a sign-off most when silence sets it apart", () => {
    expect(values("so Thanks for watching! so", timed([0, 5, 5.3, 5.6, 9]))).toEqual([0, 1, 1, 1, 0]);
    expect(values("so Thanks for watching! so", timed([0, 0.3, 0.6, 0.9, 1.2]))).toEqual([0, 0.25, 0.25, 0.25, 0]);
  });

  it("finds one however a script without spaces is cut", () => {
    expect(values("はい ご視聴 ありがとう ございました。")).toEqual([0, 1, 1, 1]);
  });

  it("suspects a courtesy only as a whole segment that the recogniser takes for silence", () => {
    const parts = (silence: number) => ({
      segments: [segment(0, 2), segment(2, 4)],
      scores: { no_speech_prob: new Array(4).fill(silence) },
    });
    expect(values("Thank you. you see", parts(0.9))).toEqual([1, 1, 0, 0]);
    expect(values("Thank you. you see", parts(0.1))).toEqual([0, 0, 0, 0]);
  });
});

describe("word-list", () => {
  const read = (text: string) =>
    wordListReader.read([{ name: "list.txt", load: () => makeSource("list.txt", text), chunks: undefined }], {
      warn() {},
    });

  it("knows words from a plain list, a CSV file or a dictionary, and any number", async () => {
    const recording = recordingOf("Cats, dogs read zebras 42 jump");
    const evidence = new Map([["word-list", (await read('cats,"Dogs"\r\nread(2) R EH D\njump/SDG\n'))(recording)]]);
    expect(measured("word-list", { ...recording, evidence })).toEqual({ "word-list": [1, 1, 1, 0, 1, 1] });
  });

  it("refuses a list with no word", async () => {
    await expect(read("\n")).rejects.toThrow("list.txt: expected a list of words");
  });
});

it("alternatives: the share of a segment's readings that have the word", () => {
  const alternatives = ["wreck a nice beach", "Recognise peach", "recognise speech today"].map((text) => ({
    words: text.split(" "),
  }));
  const recording = recordingOf("to recognise speech", {
    segments: [segment(0, 1), { ...segment(1, 3), alternatives }],
  });
  expect(measured("alternatives", recording)).toEqual({ alternatives: [1, 0.75, 0.5] });
});

describe("with other recognisers", () => {
  const recording = withOthers(recordingOf("we sold twenty cars today"), {
    first: "We sold 20 cards today.",
    second: "we told twenty cards today",
    third: "we sold twenty carts today",
    fourth: "we sold twenty cars today",
  });

  it("agreement: each one's verdict, after normalising", () => {
    expect(measured("agreement", recording)).toEqual({
      "agreement:first": [1, 1, 1, 0, 1],
      "agreement:second": [1, 0, 1, 0, 1],
      "agreement:third": [1, 1, 1, 0, 1],
      "agreement:fourth": [1, 1, 1, 1, 1],
    });
  });

  it("spelling: the share that write the word alike, whatever its case and punctuation", () => {
    const columns = measured("spelling", recording);
    expect(columns["spelling:share"]).toEqual([1, 0.75, 0.75, 0.25, 1]);
    expect(columns["spelling:mean-5"][2]).toBe(0.75);
  });

  it("vote: the share for the word, and the share outside its strongest rival", () => {
    expect(measured("vote", recording)).toEqual({
      "vote:share": [1, 0.75, 1, 0.25, 1],
      "vote:unrivalled": [1, 0.75, 1, 0.5, 1],
      "vote:before": [1, 1, 0.75, 1, 0.25],
      "vote:after": [0.75, 1, 0.25, 1, 1],
      "vote:mean-21": new Array(5).fill(0.8),
      "vote:elsewhere": new Array(5).fill(0.8),
    });
  });
});
