import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { sureword, tempFolder } from "../../../test/support/cli.js";
import { python, sharedPath } from "../../../test/support/shared.js";
import { confidenceMetrics } from "../../eval/src/index.js";

const MEASURES = ["wp", "map", "ac", "lmbb"];
const PAPER =
  `mean mlp linear conjunctive disjunctive adaptive anfis sugeno choquet-possibility choquet-heuristic choquet
  shapley-mean choquet-selected`.split(/\s+/);

/** Fits on the exported table, and judges both its own scores and a column with ties. */
const SCIKIT_LEARN = `
import csv, json, sys
import numpy as np
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

head, *rows = csv.reader(open("table.csv"))
part = np.array([row[head.index("part")] for row in rows])
table = np.array([row[head.index("correct"):] for row in rows], float)
train, dev, test = ((table[part == name, 1:], table[part == name, 0]) for name in ("train", "dev", "test"))

def judged(scores, y=test[1]):
    loss = lambda p: metrics.log_loss(y, np.clip(p, 1e-7, 1 - 1e-7))
    accepts, hits, _ = metrics.roc_curve(y, scores, drop_intermediate=False)
    right, confidence = calibration_curve(y, scores, n_bins=10)
    sizes = np.bincount(np.searchsorted(np.linspace(0, 1, 11)[1:-1], scores))
    return {"scores": scores.tolist(), "figures": {
        "auc": metrics.roc_auc_score(y, scores),
        "cer": metrics.zero_one_loss(y, scores >= 0.5),
        "nce": 1 - loss(scores) / loss(np.full(len(y), y.mean())),
        "eer": np.interp(1, accepts + hits, accepts),
        "ece": np.average(abs(right - confidence), weights=sizes[sizes > 0]),
        "brier": metrics.brier_score_loss(y, scores),
        "averagePrecisionRight": metrics.average_precision_score(y, scores),
        "averagePrecisionWrong": metrics.average_precision_score(1 - y, -scores),
    }}

trees = HistGradientBoostingClassifier(max_iter=400, learning_rate=0.05, early_stopping=True, random_state=0)
json.dump({
    "correct": test[1].tolist(),
    "logistic": judged(LogisticRegression().fit(*train).predict_proba(test[0])[:, 1]),
    "boosted-trees": judged(trees.fit(*train, X_val=dev[0], y_val=dev[1]).predict_proba(test[0])[:, 1]),
    "ties": judged(np.round(test[0][:, 0] * 64) / 64),
}, sys.stdout)
`;

const cwd = tempFolder();
const file = (name: string) => sharedPath("corpora", "librispeech-sphinx", name);
const inputs = `--hyp hyp.ctm --ref text --lattices lattices --lm lm.arpa.gz --acoustic words.hypseg
  --phone-loop phones.hypseg --split split.tsv --groups utt2spk`
  .split(/\s+/)
  .map((word) => (word.startsWith("--") ? word : file(word)));
const flags = ["--measures", "ac,lmbb,wp,map", "--json", "--export", "table.csv"];
const { results, failures } = JSON.parse(sureword(["compare", ...inputs, ...flags], { cwd }).stdout);
const auc = Object.fromEntries(results.map(({ name, test }) => [name, test.auc]));

describe("the paper's study on LibriSpeech", () => {
  it("has a row for each measure and aggregator of the paper, and each size of Table V", () => {
    const sizes = [4, 3, 2].map((size) => `choquet-selected:${size} measures`);
    expect(Object.keys(auc).slice(0, 20)).toEqual([...MEASURES, ...PAPER, ...sizes]);
    expect(failures).toEqual([]);
  });

  it("gives wp and map one confidence error rate, as in Table I", () => {
    expect(results[1].test.cer).toBe(results[0].test.cer);
  });

  it.each(["choquet", "linear", "mlp", "anfis"])("%s ranks words better than any single measure", (name) => {
    expect(auc[name]).toBeGreaterThan(Math.max(...MEASURES.map((measure) => auc[measure])));
  });
});

describe("against scikit-learn on the exported table", () => {
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  const peer = JSON.parse(execFileSync(python, ["-c", SCIKIT_LEARN], { cwd, env, maxBuffer: 2 ** 26 }).toString());

  it.each(["logistic", "boosted-trees"])("%s comes within 0.005 AUC", (name) => {
    expect(Math.abs(auc[name] - peer[name].figures.auc)).toBeLessThan(0.005);
  });

  it.each(["logistic", "boosted-trees", "ties"])("the metrics agree to 1e-9 on the scores of %s", (name) => {
    const ours = confidenceMetrics(Float64Array.from(peer[name].scores), Uint8Array.from(peer.correct));
    for (const [figure, value] of Object.entries(peer[name].figures)) {
      expect(Math.abs(ours[figure] - value), figure).toBeLessThan(1e-9);
    }
  });
});
