import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { demoFolder, sureword, tempFolder } from "../../../../test/support/cli.js";

const versions = readdirSync(import.meta.dirname).filter((name) => name.startsWith("version-"));
const modelsOf = (file: string) => JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, file))).toString());

function scoreWith(model: string, evidence: string[] = []) {
  const path = join(tempFolder({ "model.json": model }), "model.json");
  return sureword(["score", "--model", path, "--hyp", "hyp.ctm", ...evidence], { cwd: demoFolder });
}

describe.each(versions)("a model of %s", (file) => {
  it.each(modelsOf(file))("with $name scores as it did when it was saved", ({ model, evidence, scores }) => {
    const lines = scoreWith(model, evidence).stdout.split("\n", scores.length);
    expect(lines.map((line) => Number(line.split(" ")[5]))).toEqual(scores.map((score) => expect.closeTo(score, 5)));
  });
});

describe("a model is refused, with the cause,", () => {
  const [{ model }] = modelsOf("version-1.json.gz");
  const { model: network } = modelsOf("version-1.json.gz").find(({ name }: { name: string }) => name === "mlp");
  const changed = (change: object) => JSON.stringify({ ...JSON.parse(model), ...change });

  it.each([
    ["when it is from a newer release", changed({ formatVersion: 99 }), "format version 99, from a newer Sureword"],
    ["when it is cut short", model.slice(0, 500), "damaged or cut short"],
    ["when a part is missing", changed({ calibration: undefined }), "damaged in calibration"],
    ["when a value is of another type", changed({ threshold: "high" }), "damaged in threshold"],
    [
      "when a weight would overflow",
      network.replace(/("aggregator":.*?\[)[^,]+/, "$1-1e308"),
      "damaged in the aggregator",
    ],
    ["when it is some other JSON", '{ "text": "hello" }', "expected a model file"],
    [
      "when its aggregator is not loaded",
      changed({ aggregator: { name: "./evil.js", stateVersion: 1, state: null } }),
      "add --plugin",
    ],
  ])("%s", (_, text, cause) => {
    expect(scoreWith(text)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
