import { describe, expect, it } from "vitest";
import { sureword, tempFolder } from "../../../test/support/cli.js";
import { asCtm, asReferences, madeUpRecordings } from "../../../test/support/corpus.js";

const made = madeUpRecordings();
const one = madeUpRecordings({ recordings: 1, words: 900 });
const long = madeUpRecordings({ recordings: 3, words: 1000 });
const eachScore = (ctm: string, change: (value: number) => string) =>
  ctm.replace(/ (\S+)$/gm, (_, value) => ` ${change(Number(value))}`.trimEnd());
const texts = (folder: string, recordings: typeof made) =>
  Object.fromEntries(
    recordings.map(({ id, words }) => [`${folder}/${id}.txt`, words.map(({ said }) => said).join(" ")]),
  );
let line = 0;
const cwd = tempFolder({
  "hyp.ctm": asCtm(made),
  text: asReferences(made),
  "one.ctm": asCtm(one),
  "one.txt": asReferences(one),
  "reversed.ctm": eachScore(asCtm(one), (value) => (1 - value).toFixed(3)),
  "gaps.ctm": eachScore(asCtm(one), (value) => (line++ % 5 === 4 ? "" : `${value}`)),
  "percent.ctm": eachScore(asCtm(one), (value) => (100 * value).toFixed(1)),
  "long.ctm": asCtm(long),
  "long.txt": asReferences(long),
  "clips.ctm": asCtm(madeUpRecordings({ recordings: 40, words: 12 })),
  "first.ctm": asCtm(made.slice(0, 1)),
  "last.ctm": asCtm(made.slice(-1)),
  ...texts("most", made.slice(0, 5)),
  ...texts("unrelated", madeUpRecordings({ seed: 9, recordings: 1 })),
  "empty/talk1.txt": "",
});
const run = (command: string) => sureword(command.split(" "), { cwd });
const heldOut = (name: string) =>
  JSON.parse(run(`train --hyp ${name}.ctm --ref one.txt -o ${name}.json --json`).stdout).heldOut;

describe("plain calibration", () => {
  const usual = heldOut("one");

  it("learns as much from confidences that run backwards", () => {
    expect(heldOut("reversed").plain.nce.value).toBeCloseTo(usual.plain.nce.value, 2);
  });

  it("ranks words as the recogniser does when some have no score", () => {
    const { plain, recogniser } = heldOut("gaps");
    expect(plain.auc.value).toBeCloseTo(recogniser.auc.value, 3);
  });

  it("explains itself", () => {
    run("train --hyp one.ctm --ref one.txt --aggregator mean --measures confidence -o plain.json");
    const { measures, importance, words } = JSON.parse(run("explain plain.json --hyp one.ctm --json").stdout);
    expect([measures, importance]).toEqual([["confidence"], [1]]);
    expect(words[0].contributions[0].value).toBeLessThan(0);
  });

  it("refuses percentages after training on fractions", () => {
    expect(run("score --model one.json --hyp percent.ctm")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/another scale.*--force/),
    });
  });
});

it("a model of long recordings warns of short clips", () => {
  run("train --hyp long.ctm --ref long.txt --aggregator logistic -o long.json");
  expect(run("score --model long.json --hyp clips.ctm").stderr).toContain("far shorter or longer");
  expect(run("score --model long.json --hyp hyp.ctm").stderr).not.toContain("warning");
});

describe("--other", () => {
  run("train --hyp hyp.ctm --ref text --other b=most --aggregator logistic -o other.json");
  const score = (more: string) => run(`score --model other.json --hyp first.ctm ${more}`);

  it("may lack a file's recordings if it had gaps in training, but must be given", () => {
    expect(score("last.ctm --other b=most").status).toBe(0);
    expect(score("last.ctm").status).toBe(1);
  });

  it.each([
    ["empty", "is empty"],
    ["unrelated", "different audio"],
  ])("counts an %s transcript as missing", (folder, reason) => {
    expect(score(`--other b=${folder}`)).toMatchObject({
      stdout: score("--force").stdout,
      stderr: expect.stringContaining(reason),
    });
  });
});
