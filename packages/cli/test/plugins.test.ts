import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { checkAggregator } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { sureword, tempFolder } from "../../../test/support/cli.js";
import { asCtm, asReferences, madeUpRecordings } from "../../../test/support/corpus.js";
import { root } from "../../../test/support/shared.js";
import { loadRegistry } from "../src/plugins.js";

const FAULTY = `
const sound = { summary: "", stateVersion: 1, traits: {}, parseOptions: () => null, parseState: () => null, fit: () => null,
  score: (_, { columns }) => columns[0] };
export default { apiVersion: 1, aggregators: [
  { ...sound, name: "throws", fit() { throw new Error("no luck"); } },
  { ...sound, name: "nan", score: (_, { rows }) => new Float64Array(rows).fill(NaN) },
  { ...sound, name: "short", score: () => new Float64Array(1) },
  { ...sound, name: "sound" },
] };`;
const FAULTS = [
  ["throws", "no luck"],
  ["nan", "expected a score in \\[0, 1\\], got NaN"],
  ["short", "expected \\d+ scores, got 1"],
];

const made = madeUpRecordings({ words: 150 });
const cwd = tempFolder({
  "hyp.ctm": asCtm(made),
  text: asReferences(made),
  "new.txt": "#slashes\ncall the/0.99 of/0.41 of/0.41\n",
  "faulty.mjs": FAULTY,
  "taken.mjs": FAULTY.replace('name: "sound"', 'name: "mean"'),
  "broken.mjs": 'throw new Error("no luck");',
  "node_modules/.keep": "",
});
symlinkSync(join(root, "examples/plugin"), join(cwd, "node_modules/sureword-plugin-example"));
const run = (line: string) => sureword(line.split(" "), { cwd });
const INPUTS = "--hyp hyp.ctm --ref text";

it.each((await loadRegistry()).aggregators)("the built-in $name obeys the laws", (aggregator) => {
  expect(() => checkAggregator(aggregator)).not.toThrow();
});

describe("the example plugin, installed in the user's folder", () => {
  const PLUGIN = "--plugin sureword-plugin-example";
  const CHOICES = `${INPUTS} ${PLUGIN} --measures confidence,stutter`;
  const trained = run(`train ${CHOICES} --aggregator power-mean --option reach=2 -o model.json`);

  it("appears in compare", () => {
    const { results } = JSON.parse(run(`compare ${CHOICES} --json`).stdout);
    const auc = Object.fromEntries(results.map(({ name, test }) => [name, test.auc]));
    expect(auc).toHaveProperty("stutter");
    expect(Math.min(auc["geometric-mean"], auc["power-mean"])).toBeGreaterThan(0.7);
  });

  it("trains, is saved, and scores its own format from the saved model", () => {
    expect(trained.status).toBe(0);
    expect(readFileSync(join(cwd, "model.json"), "utf8")).toMatch(/"power-mean".*"exponent": ?-?[12]\b/s);
    const { stdout } = run(`score ${PLUGIN} --model model.json --hyp new.txt --format jsonl --force`);
    const [sure, unsure, repeated] = stdout.split("\n", 3).map((line) => JSON.parse(line).confidence);
    expect(sure).toBeGreaterThan(unsure);
    expect(unsure).toBeGreaterThan(repeated);
  });

  it("is asked for by a model that needs it", () => {
    const { status, stderr } = run("score --model model.json --hyp hyp.ctm");
    expect(stderr).toMatch(/(power-mean|stutter).*--plugin/);
    expect(status).toBe(1);
  });
});

describe("a faulty plugin", () => {
  const CHOICES = `${INPUTS} --measures confidence --plugin faulty.mjs`;
  const compared = run(`compare ${CHOICES} --aggregators throws,nan,short,sound`);

  it.each(FAULTS)("%s is named by compare, and the rest finish", (name, reason) => {
    expect(compared.stdout).toMatch(new RegExp(`No result for ${name}: ${reason}`));
    expect(compared.stdout).toMatch(/^sound +\d/m);
    expect(compared.status).toBe(0);
  });

  it.each(FAULTS)("%s is named by train, which saves nothing", (name, reason) => {
    const { status, stderr } = run(`train ${CHOICES} --aggregator ${name} -o faulty.json`);
    expect(stderr).toMatch(new RegExp(`aggregator ${name}: ${reason}`));
    expect([status, existsSync(join(cwd, "faulty.json"))]).toEqual([1, false]);
  });

  it.each([
    ["taken.mjs", 'plugin taken.mjs: the name "mean" is already used'],
    ["broken.mjs", "plugin broken.mjs: cannot be loaded: no luck"],
    ["absent.mjs", "plugin absent.mjs: cannot be loaded"],
  ])("%s is named when it is loaded", (file, message) => {
    const { status, stderr } = run(`list --plugin ${file}`);
    expect(stderr).toContain(message);
    expect(status).toBe(1);
  });
});

it("a lone plugin file may import core without installing it, and what it prints stays out of the results", () => {
  const cwd = tempFolder({
    "lone.mjs": `import { fromRowFunction } from "@sureword/core";
      console.log("loading");
      export default { apiVersion: 1, aggregators: [fromRowFunction("first", (row) => row[0])] };`,
  });
  const { stdout, stderr } = sureword(["list", "--json", "--plugin", "lone.mjs"], { cwd });
  expect(JSON.parse(stdout).aggregators.at(-1).name).toBe("first");
  expect(stderr).toBe("loading\n");
});
