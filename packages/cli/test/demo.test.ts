import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { demoFolder, sureword, tempFolder } from "../../../test/support/cli.js";

it("the demo beats the recogniser's confidence, and leaves a model that scores the same again", () => {
  const cwd = tempFolder();
  const { status, stdout, stderr } = sureword(["demo", "--out", "."], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const [, own, ours] = /NCE.*\) +(\S+) +(\S+)/.exec(stdout) ?? [];
  expect(Number(ours)).toBeGreaterThan(Number(own) + 0.1);
  const evidence = "--lattices lattices.slf.gz --lm lm.arpa.gz --acoustic words.hypseg --phone-loop phones.hypseg";
  const again = sureword(`score --model model.json --hyp hyp.ctm ${evidence}`.split(" "), { cwd }).stdout.split("\n");
  expect(again).toEqual(expect.arrayContaining(readFileSync(join(cwd, "scored.ctm"), "utf8").split("\n")));
  expect(readdirSync(cwd)).toContain("report.html");
});

it("the demo never replaces a user's own file", () => {
  const cwd = tempFolder({ "ref.txt": "mine" });
  expect(sureword(["demo", "--out", "."], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching("ref.txt"),
  });
  expect(readFileSync(join(cwd, "ref.txt"), "utf8")).toBe("mine");
});

it("the demo's data is under 3 MB", () => {
  expect(readdirSync(demoFolder).reduce((sum, name) => sum + statSync(join(demoFolder, name)).size, 0)).toBeLessThan(
    3e6,
  );
});
