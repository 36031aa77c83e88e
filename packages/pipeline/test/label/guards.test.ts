import { makeSource, seededRandom, UNJUDGED, WRONG, wordAt } from "@sureword/core";
import { formats, readTranscripts } from "@sureword/transcripts";
import { describe, expect, it } from "vitest";
import { judgeRecordings } from "../../src/label/judge-recordings.js";

/** Made-up speech, in which short words are frequent. */
function speech(seed: number, length = 400) {
  const random = seededRandom(seed);
  const spell = (rank: number) => [...String(rank)].map((digit) => `${"bcdfghjknp"[Number(digit)]}o`).join("");
  return Array.from({ length }, () => spell(Math.floor(3000 ** random())));
}

function misheard(words: string[], rate: number) {
  const random = seededRandom(99);
  const others = speech(98, words.length);
  return words.map((word, at) => (random() < rate ? others[at] : word));
}

function run(pairs: [hypothesis: string[], reference: string[]][], normalize?: "none") {
  const read = (role: "hypothesis" | "reference", side: number) =>
    pairs.flatMap(
      (pair, index) =>
        readTranscripts(makeSource(`talk${index}.txt`, pair[side].join(" ")), formats, { role, warn() {} }).recordings,
    );
  const warnings: string[] = [];
  const { judged } = judgeRecordings(read("hypothesis", 0), read("reference", 1), {
    normalize,
    warn: (message) => warnings.push(message),
  });
  const labelled = (label: number) =>
    judged.flatMap(({ recording, judgement }) =>
      [...judgement.labels].flatMap((own, word) => (own === label ? [wordAt(recording.words, word)] : [])),
    );
  return { warnings, labelled, unfit: judged.map(({ unfit }) => unfit !== undefined) };
}

const fair = (seed: number, rate = 0.15): [string[], string[]] => [misheard(speech(seed), rate), speech(seed)];

describe("different audio", () => {
  it("is named, and only that pair is unfit", () => {
    const { unfit, warnings } = run([fair(1), [speech(2), speech(3)], fair(4)]);
    expect(unfit).toEqual([false, true, false]);
    expect(warnings).toEqual([expect.stringMatching(/different audio.*: talk1\.txt$/)]);
  });

  it("is put down to a missing symbol table when the hypothesis is integers", () => {
    const integers = speech(1).map((_, at) => String((at * at) % 97));
    expect(run([[integers, speech(1)]]).warnings).toEqual([expect.stringMatching(/--symbols/)]);
  });

  it("is not suspected of a very bad recogniser", () => {
    expect(run([fair(1, 0.75), fair(2, 0.75)]).warnings).toEqual([]);
  });

  it("is found in a short reference, although a long hypothesis has most of its words", () => {
    expect(run([[speech(1, 5000), speech(2, 40)]]).unfit).toEqual([true]);
  });

  it("is found when many short utterances are all paired wrongly", () => {
    const { unfit } = run(Array.from({ length: 60 }, (_, seed) => [speech(seed, 10), speech(seed + 1, 10)]));
    expect(unfit).not.toContain(false);
  });
});

describe("the recogniser's own text", () => {
  it("is unfit beside typed references", () => {
    const { unfit, warnings } = run([fair(1), [speech(2), speech(2)]]);
    expect(unfit).toEqual([false, true]);
    expect(warnings).toEqual([expect.stringMatching(/own text.*: talk1\.txt$/)]);
  });

  it("is not suspected of one flawless sentence in a script without spaces", () => {
    const sentence = ["วันนี้อากาศดีมากเราจึงไปเดินเล่นที่สวนสาธารณะใกล้บ้านกับครอบครัวและเพื่อนของเรา"];
    expect(run([[sentence, sentence]]).warnings).toEqual([]);
  });

  it("is not suspected of a short flawless utterance, or of one that was typed in another way", () => {
    expect(run([fair(1), [speech(2, 20), speech(2, 20)]]).warnings).toEqual([]);
    expect(run([[speech(2, 100), speech(2, 100).map((word) => word.toUpperCase())]]).warnings).toEqual([]);
  });
});

it("takes no label from figures set against words in a language whose numbers it cannot read", () => {
  const heard = "er ist zwanzig und hat 3 kinder und 5 hunde das ist schon".split(" ");
  const { labelled, warnings } = run([[heard, "er ist 20 und hat drei kinder und 6 hunde das ist schön".split(" ")]]);
  expect(labelled(UNJUDGED)).toEqual(["zwanzig", "3"]);
  expect(labelled(WRONG)).toEqual(["5", "schon"]);
  expect(warnings).toEqual([expect.stringMatching(/only in English/)]);
});

describe("a tidied reference", () => {
  const plain = speech(1).map((word, at) => word + "aeiu"[at % 4]);
  const withFillers = plain.flatMap((word, at) => (at % 20 === 5 ? ["um", word] : [word]));
  const withRepeats = plain.flatMap((word, at) => (at % 40 === 5 ? [word, word] : [word]));
  const withError = (words: string[]) => words.with(0, "wrong");

  it.each([
    ["fillers", withFillers, 20],
    ["repeats", withRepeats, 10],
  ])("leaves the %s unjudged, and the errors wrong", (_, spoken, count) => {
    const { labelled, warnings } = run([[withError(spoken), plain]]);
    expect(labelled(UNJUDGED)).toHaveLength(count);
    expect(labelled(WRONG)).toEqual(["wrong"]);
    expect(warnings).toEqual([expect.stringMatching(/tidied/)]);
  });

  it("does not excuse an invented filler in a verbatim neighbour", () => {
    const tidied = Array.from({ length: 8 }, (): [string[], string[]] => [withError(withFillers), plain]);
    const { labelled } = run([...tidied, [withFillers.toSpliced(50, 0, "uh"), withFillers]]);
    expect(labelled(WRONG)).toContain("uh");
  });

  it("is noticed in German, where er and um are words", () => {
    const german = plain.flatMap((word, at) => (at % 4 ? [word] : [word, ["er", "und", "nicht"][at % 3]]));
    const spoken = german.flatMap((word, at) => (at % 40 === 3 ? ["äh", word] : [word]));
    const { labelled } = run([[["um", ...spoken], german]]);
    expect(new Set(labelled(UNJUDGED))).toEqual(new Set(["äh"]));
    expect(labelled(WRONG)).toEqual(["um"]);
  });

  it("is not looked for under none", () => {
    expect(run([[withFillers, plain]], "none").labelled(WRONG)).toHaveLength(20);
  });
});
