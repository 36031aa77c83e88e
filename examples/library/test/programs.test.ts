import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { sureword, tempFolder } from "../../../test/support/cli.js";
import { asCtm, asReferences, madeUpRecordings } from "../../../test/support/corpus.js";

it("a few lines of a program give the command's model and scores, byte for byte", () => {
  const made = madeUpRecordings();
  const cwd = tempFolder({ "hyp.ctm": asCtm(made), text: asReferences(made) });
  const program = (name: string, ...args: string[]) =>
    execFileSync(process.execPath, [join(import.meta.dirname, "..", name), ...args], { cwd, encoding: "utf8" });
  sureword("train --hyp hyp.ctm --ref text -o model.json".split(" "), { cwd });
  expect(program("train.js", "hyp.ctm", "text")).toBe(readFileSync(join(cwd, "model.json"), "utf8"));
  expect(program("score.js", "model.json", "hyp.ctm")).toBe(
    sureword("score --model model.json --hyp hyp.ctm".split(" "), { cwd }).stdout,
  );
});
