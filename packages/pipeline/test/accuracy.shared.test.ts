import { describe, expect, it } from "vitest";
import {
  callsIn,
  earnings,
  type Figures,
  meanOf,
  opening,
  PLAIN_CALIBRATION,
  sphinx,
  tidiedReference,
  trial,
  withOthers,
} from "../../../bench/figures/trials.js";

function expectAtLeast({ nce, auc }: Figures, floor: Figures) {
  expect(nce).toBeGreaterThanOrEqual(floor.nce);
  expect(auc).toBeGreaterThanOrEqual(floor.auc);
}

describe("the default model, on the test part,", { timeout: 600_000 }, () => {
  it("reaches its floor on rev-kaldi, and nearly as much from tidied references", () => {
    const verbatim = trial(earnings("rev-kaldi"));
    expectAtLeast(verbatim, { nce: 0.31, auc: 0.88 });
    expect(trial(earnings("rev-kaldi", undefined, tidiedReference)).auc).toBeGreaterThan(verbatim.auc - 0.02);
  });

  it("reaches its floor on librispeech-kaldi", () => {
    expectAtLeast(trial(earnings("librispeech-kaldi")), { nce: 0.3, auc: 0.855 });
  });

  it("reaches its floor with five other recognisers", () => {
    expectAtLeast(trial(withOthers(earnings("rev-kaldi"))), { nce: 0.46, auc: 0.925 });
  });

  it("reaches its floor on librispeech-sphinx, within 0.01 AUC of boosted trees", () => {
    const figures = trial(sphinx());
    expectAtLeast(figures, { nce: 0.265, auc: 0.832 });
    expect(figures.auc).toBeGreaterThan(trial(sphinx(), ["--aggregator", "boosted-trees"]).auc - 0.01);
  });

  it("is no worse than plain calibration when it learns from 1,500 words", () => {
    const tasks = callsIn("train")
      .slice(0, 5)
      .map((call) => opening("rev-kaldi", call, 1500));
    const [model, plain] = [[], PLAIN_CALIBRATION].map((flags) => meanOf(tasks.map((task) => trial(task, flags))));
    expect(model.nce).toBeGreaterThanOrEqual(plain.nce);
  });
});
