import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { boostedTrees, linear, logistic, mlp } from "@sureword/classifiers";
import { type Aggregator, type Json, type Labelled, rowsWhere, seededRandom, selectRows } from "@sureword/core";
import { confidenceMetrics, fitAggregator, scoreWith } from "@sureword/eval";
import type { Case } from "../case.js";
import { python, scratchPath, sharedPath, sureword } from "../places.js";

const [TRAINING_ROWS, DEV_ROWS, INPUTS] = [65_536, 10_000, 20];

function wholeStudy(): Case {
  const file = (name: string): string => sharedPath("corpora", "librispeech-sphinx", name);
  const inputs = {
    hyp: "hyp.ctm",
    ref: "text",
    lattices: "lattices",
    lm: "lm.arpa.gz",
    acoustic: "words.hypseg",
    "phone-loop": "phones.hypseg",
    split: "split.tsv",
    groups: "utt2spk",
  };
  const flags = Object.entries(inputs).flatMap(([flag, name]) => [`--${flag}`, file(name)]);
  const lattices = readdirSync(file("lattices")).map((name) => join(file("lattices"), name));
  return {
    work: "`compare`: the paper's four measures, every aggregator",
    input: "LibriSpeech, 41,000 words with lattices and a trigram model",
    ours: { argv: sureword("compare", ...flags, "--measures", "ac,lmbb,wp,map") },
    peer: { name: "zcat of the model and lattices", argv: ["zcat", file("lm.arpa.gz"), ...lattices] },
    floor: 1 / 40,
    target: 1 / 8,
  };
}

/** Noisy views of one hidden quality, as confidence measures are. */
function madeUpTable(rows: number): Labelled {
  const random = seededRandom(1);
  const quality = new Float64Array(rows).map(() => random() ** 0.3);
  const columns = Array.from({ length: INPUTS }, (_, input) => {
    const noise = 0.4 + 0.025 * input;
    return quality.map((value) => (1 - noise) * value + noise * random());
  });
  const correct = Uint8Array.from(quality, (value) => Number(random() < value));
  const groups = new Uint32Array(rows).map((_, row) => row / 1000);
  return { names: columns.map((_, input) => `m${input}`), columns, rows, correct, groups };
}

function peerSeconds({ columns, correct }: Labelled): Record<string, number> {
  const data = scratchPath("classifiers.f64", () =>
    Buffer.concat([...columns, Float64Array.from(correct)].map((column) => new Uint8Array(column.buffer))),
  );
  const script = join(import.meta.dirname, "..", "peers", "scikit_learn.py");
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
  return JSON.parse(execFileSync(python, [script, data, `${INPUTS}`, `${TRAINING_ROWS}`], { env, encoding: "utf8" }));
}

function* againstScikitLearn(): Iterable<Case> {
  const table = madeUpTable(TRAINING_ROWS + DEV_ROWS);
  const [train, dev] = [true, false].map((isTraining) =>
    selectRows(
      table,
      rowsWhere(table.rows, (row) => row < TRAINING_ROWS === isTraining),
    ),
  );
  const seconds = peerSeconds(table);
  const fit = (aggregator: Aggregator, options: object = {}): Json =>
    fitAggregator(aggregator, train, options, { random: seededRandom(1), dev, warn: console.warn });
  const row = (work: string, { rows }: Labelled, peer: number, call: () => unknown): Case => ({
    work,
    input: `${rows.toLocaleString("en")} rows of ${INPUTS} measures`,
    ours: { call },
    peer: { name: "scikit-learn on one thread", seconds: () => peer },
    target: 2,
  });
  const { columns, correct, rows } = table;
  yield {
    ...row("`confidenceMetrics`", table, seconds.metrics, () => confidenceMetrics(columns[0], correct)),
    input: `${rows.toLocaleString("en")} words`,
  };
  yield row("Fit `linear`", train, seconds.linear, () => fit(linear));
  yield row("Fit `logistic`", train, Math.min(seconds.logistic, seconds["logistic-newton"]), () => fit(logistic));
  yield row("Fit `mlp`, 4 epochs", train, seconds.mlp, () => fit(mlp, { epochs: 4 }));
  yield row("Fit `boosted-trees`, 100 trees", train, seconds["boosted-trees"], () => fit(boostedTrees, { trees: 100 }));
  const forest = fit(boostedTrees, { trees: 100 });
  yield row("Score `boosted-trees`", table, seconds["boosted-trees-score"], () =>
    scoreWith(boostedTrees, forest, table),
  );
}

export default function* cases(): Iterable<Case> {
  yield wholeStudy();
  yield* againstScikitLearn();
}
