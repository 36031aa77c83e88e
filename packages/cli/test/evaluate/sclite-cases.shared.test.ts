import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sureword } from "../../../../test/support/cli.js";
import { sharedPath } from "../../../../test/support/shared.js";

const cwd = sharedPath("oracles/sclite");
const { cases } = JSON.parse(readFileSync(`${cwd}/cases.json`, "utf8"));

const OUR_FLAGS = { "-D": "--optional-words", "-F": "--fragments", "-c": "--characters" };
const WITHOUT_A_FLAG = ["-s", "DH", "NOASCII", "babel_turkish", "babel_vietnamese"];
const expressible = cases.filter(({ flags }) => !flags.some((flag) => WITHOUT_A_FLAG.includes(flag)));

/** What the user must be told, where sclite says nothing or stops. */
const WARNINGS = {
  "nce-missing": /missing for 1 word\. NCE takes it as 0, as sclite does/,
  "nce-range": /clips confidences outside 0 to 1/,
  "case-folding": /No hypothesis was found for/,
  "channels-missfile1": /missing 2 channels of the reference/,
  "channels-missall": /missing 4 channels of the reference/,
  "channels-extra": /No reference was found for/,
};

test("our flags express all but six of the cases", () => {
  expect(cases.length - expressible.length).toBe(6);
});

test.each(expressible)("$id", ({ id, ref, hyp, flags, counts, nce, segments, fails }) => {
  const ours = flags.flatMap((flag) => OUR_FLAGS[flag] ?? []);
  const args = ["evaluate", "--hyp", hyp, "--ref", ref, "--normalize", "none", "--json", "--alignment", ...ours];
  const { status, stdout, stderr } = sureword(args, { cwd });
  expect(status, stderr).toBe(0);
  if (WARNINGS[id]) expect(stderr).toMatch(WARNINGS[id]);
  if (fails) return;
  const result = JSON.parse(stdout);
  const { correct, sub: substitutions, del: deletions, ins: insertions } = counts;
  expect(result.counts).toEqual({ correct, substitutions, deletions, insertions });
  expect(result.referenceWords).toBe(counts.refWords);
  if (nce === null) expect(result.confidence.nce).toBeNull();
  else if (nce !== undefined) expect(result.confidence.nce.toFixed(3)).toBe(nce.toFixed(3));
  // A channel that the CTM lacks comes last for us, and in its place for sclite.
  if (id.startsWith("channels-miss")) return;
  expect(result.alignments.map(({ steps }) => steps).join("")).toBe(segments.map(({ ops }) => ops).join(""));
});
