import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "../case.js";
import { scratchPath, sharedPath, sureword } from "../places.js";

const INPUT = "LibriSpeech through PocketSphinx, 1,124 lattices";

function inCorpus(name: string): string {
  return sharedPath("corpora", "librispeech-sphinx", name);
}

function flags(files: Record<string, string>): string[] {
  return Object.entries(files).flatMap(([flag, name]) => [`--${flag}`, inCorpus(name)]);
}

export default function* cases(): Iterable<Case> {
  const lattices = readdirSync(inCorpus("lattices")).map((name) => inCorpus(join("lattices", name)));
  const peer = { name: "zcat of the language model and lattices", argv: ["zcat", inCorpus("lm.arpa.gz"), ...lattices] };
  const evidence = flags({
    hyp: "hyp.ctm",
    lattices: "lattices",
    lm: "lm.arpa.gz",
    acoustic: "words.hypseg",
    "phone-loop": "phones.hypseg",
  });
  const model = scratchPath("evidence-model.json");
  const train = ["train", ...evidence, ...flags({ ref: "text", split: "split.tsv", groups: "utt2spk" }), "-o", model];
  yield {
    work: "`train`, the paper's four measures and `choquet`",
    input: INPUT,
    ours: { argv: sureword(...train, "--measures", "ac,lmbb,wp,map", "--aggregator", "choquet") },
    peer,
    floor: 1 / 15,
    target: 1 / 3,
  };
  yield {
    work: "`train` with all evidence",
    input: INPUT,
    ours: { argv: sureword(...train) },
    peer,
    floor: 1 / 12,
    target: 1 / 3,
  };
  yield {
    work: "`score` with all evidence",
    input: INPUT,
    ours: { argv: sureword("score", "--model", model, ...evidence) },
    peer,
  };
}
