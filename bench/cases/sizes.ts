// Sizes that the other cases leave out: how `train`, `review` and `compare` grow, and the smallest runs.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Case } from "../case.js";
import { callsIn } from "../figures/trials.js";
import { scratchPath, sharedPath, sureword } from "../places.js";

const inCorpus = (...parts: string[]): string => sharedPath("corpora", "earnings21", ...parts);
const textOf = (...parts: string[]): string => gunzipSync(readFileSync(inCorpus(...parts))).toString();

/** Folders of hypotheses and references, with each call under several ids. */
function copiesOf(calls: readonly string[], copies: number): { hyp: string; ref: string } {
  const [hyp, ref] = ["hyp", "ref"].map((side) => scratchPath(`${side}-${copies}`));
  for (const folder of [hyp, ref]) mkdirSync(folder);
  for (const call of calls) {
    const lines = textOf("rev-kaldi", `${call}.ctm.gz`);
    for (let copy = 0; copy < copies; copy++) {
      writeFileSync(join(hyp, `${call}-${copy}.ctm`), lines.replace(/^\S+/gm, `${call}-${copy}`));
      symlinkSync(inCorpus("references", `${call}.nlp.gz`), join(ref, `${call}-${copy}.nlp.gz`));
    }
  }
  return { hyp, ref };
}

export default function* cases(): Iterable<Case> {
  const [model, page] = [scratchPath("sizes.json"), scratchPath("sizes.html")];
  const commands = ({ hyp, ref }: { hyp: string; ref: string }): string[][] => [
    ["train", "--hyp", hyp, "--ref", ref, "-o", model],
    ["review", "--model", model, "--hyp", hyp, "-o", page],
    ["compare", "--hyp", hyp, "--ref", ref, "--aggregators", "mean,choquet,logistic", "--measures", "confidence,pause"],
  ];
  const calls = callsIn("test");
  const [usual, large] = [commands(copiesOf(calls, 1)), commands(copiesOf(calls, 10))];
  for (const [index, args] of usual.entries()) {
    const peer = { name: "itself on nine calls", argv: sureword(...args) };
    yield {
      work: `\`${args[0]}\``,
      input: "nine calls, ten times over",
      ours: { argv: sureword(...large[index]) },
      peer,
    };
  }
  const opening = textOf("rev-kaldi", `${calls[0]}.ctm.gz`).split("\n", 75).join("\n");
  const small = scratchPath("opening.ctm", () => opening);
  const peer = { name: 'node -e ""', argv: [process.execPath, "-e", ""] };
  const review = sureword("review", "--model", model, "--hyp", small, "-o", page);
  yield { work: "`review`", input: "30 seconds", ours: { argv: review }, peer };
  yield { work: "`list`", input: "", ours: { argv: sureword("list") }, peer };
  yield { work: "`demo`", input: "its own data", ours: { argv: sureword("demo") } };
}
