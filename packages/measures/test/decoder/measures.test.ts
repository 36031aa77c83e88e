import { makeSource } from "@sureword/core";
import { describe, expect, test } from "vitest";
import { fitPosteriorMap } from "../../src/decoder/measures/map.js";
import { attach, compute, fit, recording } from "./evidence.js";
import { ARPA, HTK, PHONE_LOOP, WORD_PASS } from "./samples.js";

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 6));
const logistic = (value: number) => 1 / (1 + Math.exp(-value));
const entropy = (...masses: number[]) => -masses.reduce((sum, mass) => sum + mass * Math.log(mass), 0);

describe("acoustic measures", () => {
  const read = () => attach([recording("u", "the cat")], { acoustic: WORD_PASS, "phone-loop": PHONE_LOOP });
  // AH straddles the two words, and gives each half of its -198.
  const unit = Math.log(1.0001);
  const ratios = [((-300 + 101 + 99) / 10) * unit, ((-1000 + 99 + 301) / 20) * unit];

  test("ac is the per-frame likelihood ratio, standardised, on a logistic curve from its floor", async () => {
    const [target] = await read();
    const state = fit("ac", [target, target], ["CC", "CE"]);
    expect(state.floor).toBe(2 * 0.75 - 1);
    expect([state.mean / unit, state.deviation / unit]).toEqual(near(-20, 10));
    expect(compute("ac", target, state).ac).toEqual(near(0.5 + 0.5 * logistic(1), 0.5 + 0.5 * logistic(-1)));
  });

  test("ac stays in [0, 1] when most words are wrong or a ratio is extreme", async () => {
    const [target] = await read();
    expect(fit("ac", [target], ["EE"]).floor).toBe(0);
    expect(compute("ac", target, { mean: -20 * unit, deviation: 1e-300, floor: 0 }).ac).toEqual([1, 0]);
  });

  test("fit compares each ratio with the usual one, by the root of its frames", async () => {
    const [target] = await read();
    const usual = (ratios[0] + ratios[1]) / 2;
    const relative = [(ratios[0] - usual) * Math.sqrt(10), (ratios[1] - usual) * Math.sqrt(20)];
    expect(compute("fit", target)).toEqual({
      "fit:frame": near(-30 * unit, -50 * unit),
      "fit:word": near(...relative),
      "fit:before": near(0, relative[0]),
      "fit:after": near(relative[1], 0),
    });
  });
});

describe("language model measures", () => {
  test.each([
    ["known beforehand", {}],
    ["on a stream", { recordings: undefined }],
  ])("lm backs off as Katz does, with the words %s", async (_how, settings) => {
    const [target] = await attach([recording("u", "The cat, sat")], { lm: ARPA }, settings);
    // "sat" pays the back-off weights of "the cat" and of "cat".
    const sat = -0.0625 - 0.75 - 3;
    expect(compute("lm", target)).toEqual({
      "lm:word": [-0.5, -0.75, sat],
      "lm:next": [-0.75, sat, -0.25],
      "lm:word-alone": [-1.25, -2, -3],
      "lm:next-alone": [-2, -3, -2],
      "lm:order-7": [2, 2, 2],
    });
  });

  test("each of Kaldi's segments is a sentence of its own", async () => {
    const segments = makeSource("segments", "a talk 0 1\nb talk 1 2\n");
    const talk = recording("talk", "the the", [
      [0, 1],
      [1, 2],
    ]);
    const [target] = await attach([talk], { lm: ARPA }, { segments });
    expect(compute("lm", target)["lm:word"]).toEqual([-0.5, -0.5]);
  });

  test("lmbb is the share of correct words in a back-off class, shrunk toward its order's", async () => {
    // The orders are 2 3 1, then 1, then 0 for an unknown word.
    const recordings = [recording("a", "the cat sat"), recording("b", "sat"), recording("c", "dog")];
    const [first, second, third] = await attach(recordings, { lm: ARPA });
    const state = fit("lmbb", [first, second], ["CCE", "C"]);
    expect(compute("lmbb", first, state).lmbb).toEqual(near(1, 1, (0 + 5 * 0.5) / 6));
    expect(compute("lmbb", second, state).lmbb).toEqual(near((1 + 5 * 0.5) / 6));
    expect(compute("lmbb", third, state).lmbb).toEqual(near(3 / 4));
  });
});

describe("lattice measures", () => {
  const read = async (text: string, lattices: string, settings = {}) =>
    (await attach([recording("u", text)], { lattices }, settings))[0];

  test("wp is the word's share of its slot, and 0 for a word that the lattice lacks", async () => {
    expect(compute("wp", await read("the cat", HTK)).wp).toEqual(near(1, 0.75));
    expect(compute("wp", await read("the cap", HTK)).wp).toEqual(near(1, 0.25));
    expect(compute("wp", await read("the dog", HTK)).wp).toEqual(near(1, 0));
  });

  test("slot gives entropy, margin, the chance of any word, and the share of an n-best list that agrees", async () => {
    const list = [`u ${Math.log(0.6)} the cat`, `u ${Math.log(0.3)} the cap`, `u ${Math.log(0.1)} the`].join("\n");
    expect(compute("slot", await read("the cat", list, { acousticScale: 1 }))).toEqual({
      "slot:entropy": near(0, entropy(0.6, 0.3, 0.1)),
      "slot:margin": near(1, 0.3),
      "slot:filled": near(1, 0.9),
      "slot:agreement": near(1, 1 / 3),
    });
  });

  test("reweighed takes 2.5 times the acoustic scores and 0.8 times the language scores", async () => {
    const cat = logistic(2.5 * Math.log(3) - 0.8 * 1.5);
    const spread = entropy(cat, 1 - cat);
    expect(compute("reweighed", await read("the cat", HTK.replace("a=-20 l=-2", "a=-20 l=-3.5")))).toEqual({
      "reweighed:posterior": near(1, cat),
      "reweighed:entropy": near(0, spread),
      "reweighed:entropy-7": near(spread / 2, spread / 2),
    });
  });

  // Two paths of equal weight: "cat" for 4 frames, and 1 frame of silence before "at".
  const RIVALS = "u\n0 2 cat 0,8,1_1_1_1\n0 1 <eps> -4,3,1\n1 2 at 0,9,1_1_1\n2\n";

  test.each([0.01, 0.03])("rivals weighs the links over a word's time, with frames of %f s", async (frameShift) => {
    expect(compute("rivals", await read("cat", RIVALS, { acousticScale: 1, frameShift }))).toEqual({
      "rivals:length": near((1 / 8) * Math.log(1 / 4) + (3 / 8) * Math.log(3 / 4)),
      "rivals:speech": near(7 / 8),
      "rivals:acoustic-lead": near((-8 / 4 + (8 + 12) / 2 / 4) / frameShift),
    });
  });

  test("a frame shift given in training holds when scoring", async () => {
    const taught = await read("cat", RIVALS, { acousticScale: 1, frameShift: 0.03 });
    const lead = compute("rivals", await read("cat", RIVALS), fit("rivals", [taught], ["C"]))["rivals:acoustic-lead"];
    expect(lead).toEqual(near(0.5 / 0.03));
  });

  test("a model that learned from paths refuses confusion networks, which have none", async () => {
    const network = await read("cat", "u [ cat 1 ]\n");
    const state = fit("reweighed", [await read("cat", RIVALS)], ["C"]);
    expect(() => compute("reweighed", network, state)).toThrow(/"u" has a confusion network/);
    expect(compute("reweighed", network, fit("reweighed", [network], ["C"]))).toEqual({});
  });

  test("map joins the bins' rates of correct words, and rises strictly", async () => {
    const values = [...Array(50).fill(0.25), ...Array(50).fill(0.75)];
    const correct = values.map((value, word) => Number(word % 50 < (value < 0.5 ? 10 : 45)));
    const curve = fitPosteriorMap(values, correct);
    const tilted = (rate: number, posterior: number) => 0.99 * rate + 0.01 * posterior;
    expect(curve).toEqual({
      x: near(0, 0.25, 0.75, 1),
      y: near(tilted(0.2, 0), tilted(0.2, 0.25), tilted(0.9, 0.75), tilted(0.9, 1)),
    });
    const even = await read("the cat", "u -1 the cat\nu -1 the cap\n");
    expect(compute("map", even, { acousticScale: 1, ...curve }).map).toEqual(near(tilted(0.9, 1), tilted(0.55, 0.5)));
  });

  test("a scale that nothing states is tuned to the labels, and told", async () => {
    // The word is right 3 times in 4, which a lead of ln 3 / 0.05 gives at a scale of 0.05.
    const target = await read("cat", `u 0 cat\nu ${-Math.log(3) / 0.05} cap\n`);
    const told = [];
    const state = fit("wp", Array(4).fill(target), [..."CCCE"], (message) => told.push(message));
    expect(state).toEqual({ acousticScale: 0.05 });
    expect(told).toEqual([expect.stringContaining("0.05")]);
  });

  test("a scale given in training still overrides the file's when scoring", async () => {
    const state = fit("wp", [await read("the cat", HTK, { acousticScale: 2 })], ["CC"]);
    expect(compute("wp", await read("the cat", HTK), state).wp).toEqual(near(1, 0.9));
  });
});

test("confidence passes on the recogniser's own", () => {
  const scores = new Map([["confidence", Float64Array.of(0.5, Number.NaN)]]);
  expect(compute("confidence", { ...recording("u", "a b"), scores }).confidence).toEqual([0.5, Number.NaN]);
});
