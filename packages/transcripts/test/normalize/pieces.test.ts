import { describe, expect, it } from "vitest";
import { agree } from "../../src/normalize/judge.js";
import { errors, judged, letters, transcript } from "./transcript.js";

const basic = { normalize: "basic" } as const;

describe("a word in Whisper's pieces", () => {
  it.each([
    ["3|.5|%", "3.5%"],
    ["3|.5|%", "three and a half percent"],
    ["20|,000", "twenty thousand"],
    ["1|,500", "fifteen hundred"],
    ["$1|.5 million", "one point five million dollars"],
    ["$52|.50", "fifty two fifty"],
    ["COVID|-19", "covid nineteen"],
    ["5|-10", "five to ten"],
    ["10|:30 a|.m.", "10:30 AM"],
    ["o|'clock", "o'clock"],
    ["e|-mail", "email"],
    ["3|.5 COVID|-19", "3 .5 COVID -19"],
    ["3 .5 COVID -19", "3.5 COVID-19"],
  ])("takes %s for %s, in either role", (pieces, whole) => {
    for (const judgement of [
      judged(`so ${pieces} then`, `so ${whole} then`),
      judged(`so ${whole} then`, `so ${pieces} then`),
    ]) {
      expect(errors(judgement)).toBe(0);
      expect(letters(judgement)).toMatch(/^c+$/);
    }
  });

  it.each([
    ["$52|.50", "$62.50", "Xc"],
    ["$52|.50", "$52.60", "cX"],
    ["$1|.5 million", "$1.5 billion", "ccX"],
    ["$1|.5 million", "one dollar point five", "ccX"],
    ["COVID|-19", "COVID-90", "cX"],
    ["state|-of|-the|-art", "state of the heart", "cccX"],
    ["was -5", "was five", "cX"],
  ])("blames the wrong piece of %s for %s", (pieces, reference, expected) => {
    expect(letters(judged(pieces, reference))).toBe(expected);
  });

  it("is read together in other languages", () => {
    expect(letters(judged("L|'homme qu|'il voit", "l’homme qu’elle voit", basic))).toMatch(/^cc.Xc$/);
    expect(letters(judged("น|้ำ|ท|ี่|ไม|่", "น้ำที่ไม้", basic))).toBe("cccccX");
    expect(letters(judged("今天|天汽|20|20|年", "今天天气2020年", basic))).toBe("cXccc");
  });

  it("agrees with another recogniser's whole word", () => {
    expect(letters(agree(transcript("up 3|.5"), transcript("up three point five"), "english"))).toBe("ccc");
  });

  it("is judged only where it was checked", () => {
    expect(letters(judged("we saw it|-self go on", "~we saw it\n-shelf\n~go on"))).toBe("---X--");
  });

  it("stays in pieces under none", () => {
    expect(letters(judged("3|.5", "3.5", { normalize: "none" }))).toBe("XX");
  });
});
