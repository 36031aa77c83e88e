import type { Case } from "../case.js";
import { callsIn, earnings, opening, withOthers } from "../figures/trials.js";
import { python, scratchPath, sharedPath, sureword } from "../places.js";

export default function* cases(): Iterable<Case> {
  const train = (flags: readonly string[]): { argv: string[] } => ({
    argv: sureword("train", ...flags, "-o", scratchPath("trained.json")),
  });
  const calls = callsIn("train");
  const task = earnings("rev-kaldi", calls);
  const baselines = [
    python,
    sharedPath("peers", "baselines.py"),
    sharedPath("corpora", "earnings21"),
    "rev-kaldi",
    scratchPath("baselines"),
  ];
  yield {
    work: "`train`",
    input: "1,500 words of one call",
    ours: train(opening("rev-kaldi", calls[0], 1500).training),
  };
  yield {
    work: "`train`",
    input: `${calls.length} calls of \`rev-kaldi\``,
    ours: train(task.training),
    peer: { name: "scikit-learn's boosted trees", argv: baselines },
    floor: 1 / 2,
    target: 2,
  };
  yield {
    work: "`train` with five `--other`",
    input: `${calls.length} calls of \`rev-kaldi\``,
    ours: train(withOthers(task).training),
  };
}
