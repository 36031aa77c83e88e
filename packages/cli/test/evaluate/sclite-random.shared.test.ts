import { execFileSync } from "node:child_process";
import { seededRandom } from "@sureword/core";
import { expect, test } from "vitest";
import { sureword, tempFolder } from "../../../../test/support/cli.js";

const OUR_FLAGS = { "-D": "--optional-words", "-F": "--fragments", "-c": "--characters" };
const WORDS = ["a", "b", "ab", "AB", "ba", "abc", "cab", "é", "É", "a-b", "it's"];
const SPECIAL = ["(a)", "(ab)", "a-", "ab-", "-b", "-ab", "(a-)", "b*", "a;x"];

/** An STM and a CTM with gaps, ignored segments, two channels, and markup on both sides. */
function randomFiles(seed, alternations) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const several = (count, make) => Array.from({ length: count }, make);
  const word = () => (random() < 0.2 ? SPECIAL[below(SPECIAL.length)] : WORDS[below(WORDS.length)]);
  const branch = () => (random() < 0.25 ? ["@"] : several(1 + below(2), word));
  const item = () => (alternations && random() < 0.15 ? several(2 + below(2), branch) : word());
  const said = (each) => (Array.isArray(each) ? `{ ${each.map((words) => words.join(" ")).join(" / ")} }` : each);
  let [stm, ctm] = ["", ""];
  for (const track of ["call1 A", "call1 B", "call2 A"]) {
    for (let start = 0; start < 600; start += 10) {
      const text = random() < 0.05 ? "IGNORE_TIME_SEGMENT_IN_SCORING" : several(below(9), item).map(said).join(" ");
      stm += `${track} speaker${below(3)} ${start.toFixed(2)} ${(start + 5 + below(50) / 10).toFixed(2)} ${text}\n`;
      for (let time = start; time < start + 10; time++) {
        if (random() < 0.4) continue;
        const line = (heard) => `${track} ${time.toFixed(2)} 0.${below(10)}0 ${heard} ${random().toFixed(4)}\n`;
        const mark = (name) => `${track} * * <${name}>\n`;
        const heard = item();
        if (!Array.isArray(heard)) ctm += line(heard);
        else
          ctm += mark("ALT_BEGIN") + heard.map((words) => words.map(line).join("")).join(mark("ALT")) + mark("ALT_END");
      }
    }
  }
  return { "ref.stm": stm, "hyp.ctm": ctm };
}

/** Under limits, since some markup sends sclite into a loop that takes all memory. */
function sclite(cwd, flags) {
  const args = ["sclite", "-r", "ref.stm", "stm", "-h", "hyp.ctm", "ctm", "-e", "utf-8", ...flags];
  const table = execFileSync(
    "prlimit",
    ["--as=500000000", "--cpu=3", "sctk", ...args, "-o", "rsum", "stdout", "-f", "0"],
    { cwd, encoding: "utf8" },
  );
  const [, , correct, substitutions, deletions, insertions, , , nce] = /\| Sum .*/
    .exec(table)[0]
    .match(/-?[\d.]+/g)
    .map(Number);
  return { counts: { correct, substitutions, deletions, insertions }, nce };
}

// sclite's -c breaks ties among alternations in another order, and with -D it can fail to finish on them.
const SETTINGS = [
  ...[[], ["-F", "-D"], ["-c"], ["-F", "-D", "-c"]].map((flags) => ({ flags, alternations: false })),
  ...[[], ["-D"], ["-F"], ["-F", "-D"]].map((flags) => ({ flags, alternations: true })),
];
const rounds = Number(process.env.SCLITE_ROUNDS ?? 1);

test.each(SETTINGS)(
  "gives sclite's counts and NCE on random files, with flags $flags and alternations $alternations",
  { timeout: 600_000 },
  ({ flags, alternations }) => {
    for (let round = 0; round < rounds; round++) {
      const cwd = tempFolder(randomFiles(100 * round + flags.join("").length, alternations));
      const ours = flags.map((flag) => OUR_FLAGS[flag]);
      const args = ["evaluate", "--hyp", "hyp.ctm", "--ref", "ref.stm", "--normalize", "none", "--json", ...ours];
      const { counts, confidence } = JSON.parse(sureword(args, { cwd }).stdout);
      expect({ counts, nce: Number(confidence.nce.toFixed(3)) }).toEqual(sclite(cwd, flags));
    }
  },
);
