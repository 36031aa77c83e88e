import { makeSource } from "@sureword/core";
import { expect, test } from "vitest";
import { FUZZ_TIMEOUT, fuzz } from "../../../../test/support/fuzz.js";
import { attach, compute, fit, recording } from "./evidence.js";
import { ARPA, LATTICES, PHONE_LOOP, SYMBOLS, WORD_PASS } from "./samples.js";

const hypothesis = recording("u", "the cat", [
  [0, 0.2],
  [0.2, 0.6],
]);

/** NaN stands for a missing value, so it passes only where `mayLack` allows one. */
function expectSound(target, measures: string[], mayLack: boolean) {
  for (const name of measures) {
    for (const [column, values] of Object.entries(compute(name, target, fit(name, [target], ["CE"])))) {
      const isProbability = ["wp", "map", "ac", "lmbb"].includes(column);
      const isSound = (value: number) =>
        Number.isNaN(value) ? mayLack : isProbability ? value >= 0 && value <= 1 : Number.isFinite(value);
      if (values.length !== 2 || !values.every(isSound)) throw new Error(`${column} is ${values}`);
    }
  }
}

async function checkLattices(bytes: Uint8Array) {
  const [target] = await attach([hypothesis], { lattices: { "u.txt": bytes } }, { symbols: SYMBOLS });
  expectSound(target, ["wp", "map", "slot", "reweighed", "rivals"], false);
}

async function checkLanguageModel(lm: Uint8Array) {
  for (const recordings of [[hypothesis], undefined]) {
    expectSound((await attach([hypothesis], { lm }, { recordings }))[0], ["lm", "lmbb"], false);
  }
}

async function checkHypseg(bytes: Uint8Array) {
  const [target] = await attach([hypothesis], { acoustic: bytes, "phone-loop": bytes });
  expectSound(target, ["ac", "fit"], true);
}

async function checkSegments(bytes: Uint8Array) {
  const segments = makeSource("segments", bytes);
  const [target] = await attach([hypothesis], { lattices: "a [ the 1 ]\nb [ cat 1 ]\n" }, { segments });
  expectSound(target, ["wp"], true);
}

const lattices = (pattern: RegExp) =>
  Object.entries(LATTICES).flatMap(([name, text]) => (pattern.test(name) ? [text] : []));

test.for([
  ["HTK lattices", lattices(/HTK|Sphinx/), checkLattices],
  ["Kaldi lattices", lattices(/Kaldi,|Kaldi n-best/), checkLattices],
  ["confusion networks", lattices(/sausages|mesh/), checkLattices],
  ["n-best lists", lattices(/SRILM n-best|NBest|scored/), checkLattices],
  ["ARPA files", [ARPA], checkLanguageModel],
  ["hypseg files", [WORD_PASS, PHONE_LOOP], checkHypseg],
  ["segments files", ["a u 0 0.2\nb u 0.2 -1\nc v 0 1\n"], checkSegments],
])("damaged %s give sound measures or a clear error", { timeout: FUZZ_TIMEOUT }, async ([_name, samples, check]) => {
  const { read, refused } = await fuzz(samples, check);
  expect(Math.min(read, refused)).toBeGreaterThan(0);
});
