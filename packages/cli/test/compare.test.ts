import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { sureword, tempFolder } from "../../../test/support/cli.js";
import { asCtm, asReferences, madeUpRecordings } from "../../../test/support/corpus.js";
import { seededRandom } from "../../core/src/index.js";

const made = madeUpRecordings({ recordings: 12, words: 150 });
const random = seededRandom(3);
const line = (_, row) => {
  const [wp, ac] = [random(), random()];
  return `r${row % 20},${random()},${ac},${wp},${Number(random() < 0.6 * wp + 0.4 * ac)}`;
};
const cwd = tempFolder({
  "hyp.ctm": asCtm(made),
  text: asReferences(made),
  "table.csv": ["id,my_%,ac,wp,correct", ...Array.from({ length: 3000 }, line).sort()].join("\n"),
});
const run = (words: string) => sureword(["compare", ...words.split(" ")], { cwd });
const json = (words: string) => JSON.parse(run(`${words} --json`).stdout);
const read = (name: string) => readFileSync(join(cwd, name), "utf8");
const names = ({ results }) => results.map(({ name }) => name);

describe("on a table", () => {
  const TABLE = "--table table.csv --aggregators max,choquet,linear,mean";
  const { stdout, status } = run(`${TABLE} --latex table.tex --report report.html`);
  const comparison = json(TABLE);

  it("puts the paper's rows first and in its order", () => {
    const order = ["wp", "ac", "my_%", "mean", "linear", "choquet", "max"];
    expect(status).toBe(0);
    expect(names(comparison)).toEqual(order);
    expect(stdout.match(/^\S+(?= +\d+\.\d\d )/gm)).toEqual(order);
    expect(comparison.results.map(({ kind }) => kind[0]).join("")).toBe("mmmaaaa");
  });

  it("says in words what it found, and from how many groups", () => {
    const text = stdout.replace(/\s+/g, " ");
    expect(text).toContain("the best single measure, wp");
    expect(text).toMatch(/Worse than wp in AUC, beyond the noise: [^.]*my_%/);
    expect(text).toContain("6 test groups");
    expect(text).toContain("nothing is promised");
  });

  it("prints the same figures in text, JSON and LaTeX, where names stay text", () => {
    const auc = comparison.results[2].test.auc.toFixed(3);
    expect(stdout).toMatch(new RegExp(`^my_% .* ${auc} ±`, "m"));
    expect(read("table.tex")).toMatch(new RegExp(String.raw`^my\\_\\% & .* \$${auc}\^\{-\} \\pm`, "m"));
  });

  it("writes a report that holds the finding", () => {
    expect(read("report.html")).toContain(comparison.findings[0]);
  });

  it("takes differences from the row named, and tries it even when it is not listed", () => {
    const { results, baseline } = json("--table table.csv --measures wp --aggregators mean --against min");
    expect([baseline, ...names({ results })]).toEqual(["min", "wp", "mean", "min"]);
    expect(results[1].difference.auc).toMatchObject({ value: 0, verdict: "noise" });
  });

  it("judges a rival's column among the aggregators, without fusing it", () => {
    const { results, inputs } = json("--table table.csv --measures wp --aggregators mean --rivals ac");
    expect(results.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
      "measure wp",
      "aggregator mean",
      "aggregator ac",
    ]);
    expect([inputs, results[1].test, results[2].test]).toEqual([["wp"], results[0].test, comparison.results[1].test]);
  });

  it("hands options to an aggregator", () => {
    const [, , , max, owa] = json("--table table.csv --aggregators max,owa --option weights=[1,0,0]").results;
    expect(owa.test).toEqual(max.test);
  });

  it("tests every word under cross-validation", () => {
    expect(json("--table table.csv --aggregators mean --folds 4")).toMatchObject({
      folds: 4,
      parts: { test: { words: 3000, groups: 20 } },
    });
  });
});

it("exports a table that gives the same comparison again", () => {
  const first = json("--hyp hyp.ctm --ref text --aggregators mean,linear --seed 7 --export out.csv");
  expect(read("out.csv")).toMatch(/^id,word,speaker,part,correct,.*confidence/);
  expect(json("--table out.csv --aggregators mean,linear --seed 7").results).toEqual(first.results);
  expect(json("--table out.csv --aggregators mean --seed 8").parts).toEqual(first.parts);
});

it.each([
  ["--aggregators chocket", 'did you mean "choquet"?'],
  ["--aggregators mean --against wq", 'did you mean "wp"?'],
  ["--aggregators mean,max --option mlp.first=2", "none of the aggregators compared"],
  ["--option mlp.first=0", 'aggregator mlp: expected option "first"'],
  ["--folds 1", "from 2 to 100"],
  ["--json --latex -", "only one output"],
])("refuses %s, and writes nothing", (flags, message) => {
  const { status, stdout, stderr } = run(`--table table.csv --export refused.csv ${flags}`);
  expect(stderr).toContain(message);
  expect([status, stdout, existsSync(join(cwd, "refused.csv"))]).toEqual([2, "", false]);
});
