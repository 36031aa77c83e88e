import { describe, expect, it } from "vitest";
import { wordKey } from "../../src/normalize/basic.js";
import { chooseNormalizer } from "../../src/normalize/language.js";
import { errors, judged, letters, transcript } from "./transcript.js";

const basic = (hypothesis: string, reference: string) => judged(hypothesis, reference, { normalize: "basic" });

describe("basic", () => {
  it.each([
    ["¿Dónde ESTÁ?", "dónde está"],
    ["cafe\u0301", "café"],
    ["STRASSE", "Straße"],
    ["ΟΔΌΣ", "οδός"],
    ["İstanbul Işık", "istanbul ışık"],
    ["«Привет», мир!", "привет мир"],
    ["l’école peut-être", "l'école peut être"],
    ["ＡＢＣ１２", "abc12"],
    ["नमस्ते।", "नमस्ते"],
    ["مرحبا،", "مرحبا"],
    ["soft\u00adware", "software"],
    ["你好 世界。", "你 好世 界"],
    ["2020 25 3.5", "٢٠٢٠ २५ ٣٫٥"],
    ["25 1990", "๒๕ ১৯৯০"],
    ["1.000 3,5 0,25", "1000 3.5 0.25"],
    ["10000 1.234,50", "10 000 1,234.50"],
    ["cœur", "coeur"],
    ["l' homme qu' il", "l’homme qu’il"],
    ["コーヒー を", "コー ヒーを"],
  ])("takes %s for %s", (hypothesis, reference) => {
    expect(errors(basic(hypothesis, reference))).toBe(0);
  });

  it.each([
    ["काम", "कम"],
    ["má", "ma"],
    ["ไม้", "ไม่"],
    ["3.5", "35"],
    ["two", "2"],
    ["3,5", "35"],
    ["0.500", "500"],
    ["٢٠٢٠", "2021"],
    ["l'ami", "l'homme"],
    ["colour", "color"],
  ])("tells %s from %s", (hypothesis, reference) => {
    expect(letters(basic(hypothesis, reference))).toBe("X");
  });

  it("scores by character where there are no spaces, and labels the written words", () => {
    const judgement = basic("今天 天汽 很好", "今天天气很好");
    expect(judgement.counts).toEqual({ correct: 5, substitutions: 1, deletions: 0, insertions: 0 });
    expect(letters(judgement)).toBe("cXc");
  });

  it("scores any script by character when asked", () => {
    const { counts } = judged("Cat, dog", "cut dog", { normalize: "basic", characters: true });
    expect(counts).toEqual({ correct: 5, substitutions: 1, deletions: 0, insertions: 0 });
  });

  it("does not judge bare punctuation", () => {
    expect(letters(basic("oui — non ?", "oui non"))).toBe("c-c-");
  });

  it("gives one key to the spellings of a word", () => {
    expect(["Don’t!", "don't", "—", "E\u0301té,"].map(wordKey)).toEqual(["don't", "don't", "", "été"]);
  });
});

describe("the default normaliser", () => {
  it.each([
    ["We met José at the café in 2020", "english"],
    ["one two three", "english"],
    ["", "english"],
    ["el perro de la casa es muy grande y come mucho", "basic"],
    ["das ist nicht mein Hund und ich weiß es", "basic"],
    ["tôi đi học mỗi ngày", "basic"],
    ["это моя собака", "basic"],
    ["今天天气很好", "basic"],
  ])("for '%s' is %s", (text, expected) => {
    expect(chooseNormalizer([transcript(text)])).toBe(expected);
  });

  it("follows the language that the files state", () => {
    const stating = (language: string) => chooseNormalizer([transcript("hotel taxi", { language })]);
    expect(["en-GB", "English", "it", "Catalan"].map(stating)).toEqual(["english", "english", "basic", "basic"]);
  });
});
