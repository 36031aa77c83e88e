import type { Aggregator, FitContext, Labelled, Scores } from "@sureword/core";
import { fitAndStopParts, numbersIn, numericOptions } from "@sureword/core";
import { stopEarly } from "../early-stopping.js";
import { softClip } from "../links.js";
import { type Moments, momentsOf, parseMoments, standardRows } from "../standardize.js";
import { fitConsequents } from "./consequents.js";
import { type FuzzySystem, infer, PREMISES_AN_INPUT, type Sample } from "./inference.js";

type AnfisOptions = Record<"epochs" | "step" | "ridge", number>;
type AnfisState = Moments & { readonly premises: readonly number[]; readonly consequents: readonly number[] };

const PATIENCE = 3;

/** Jang's grid: a bell at each end of the input's range, crossing at a half. The range stops at two deviations. */
function gridPartition(table: Float64Array, inputs: number): Float64Array {
  const premises = Array.from({ length: inputs }, (_, input) => {
    let [low, high] = [-0.1, 0.1];
    for (let at = input; at < table.length; at += inputs) {
      low = Math.min(low, Math.max(table[at], -2));
      high = Math.max(high, Math.min(table[at], 2));
    }
    return [low, high].flatMap((centre) => [Math.log((high - low) / 2), Math.log(2), centre]);
  });
  return Float64Array.from(premises.flat());
}

function squaredError(outputs: Float64Array, { targets }: Sample): number {
  return outputs.reduce((sum, output, row) => sum + (softClip(output) - targets[row]) ** 2, 0);
}

/** Hybrid learning: least squares for the consequents, then a gradient step of adaptive length for the premises. */
function* epochs(train: Labelled, options: AnfisOptions, context: FitContext): Iterable<[AnfisState, number]> {
  const moments = momentsOf(train);
  const [fit, stop] = fitAndStopParts(train, context).map(
    (part): Sample => ({ table: standardRows(moments, part), targets: Float64Array.from(part.correct) }),
  );
  const inputs = train.columns.length;
  let system: FuzzySystem = { inputs, premises: gridPartition(fit.table, inputs), consequents: new Float64Array() };
  let [step, lastError] = [options.step, Number.POSITIVE_INFINITY];
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    system = { ...system, consequents: fitConsequents(system, fit, options.ridge) };
    const state = { ...moments, premises: [...system.premises], consequents: [...system.consequents] };
    yield [state, squaredError(infer(system, stop.table), stop)];

    const gradient = new Float64Array(system.premises.length);
    const error = squaredError(infer(system, fit.table, { targets: fit.targets, gradient }), fit);
    step *= error < lastError ? 1.1 : 0.5;
    lastError = error;
    const length = step / (Math.hypot(...gradient) + 1e-12);
    system = { ...system, premises: system.premises.map((value, at) => value - length * gradient[at]) };
  }
}

/** What the paper calls the Sugeno integral. It is an inference system, not an integral. */
export const anfis: Aggregator<AnfisOptions, AnfisState> = {
  name: "anfis",
  summary: "A Takagi-Sugeno fuzzy inference system with two bells a measure (the paper's “Sugeno integral”)",
  stateVersion: 1,
  traits: { monotone: false, idempotent: false, maxInputs: 6 },
  ...numericOptions({
    epochs: { help: "The most epochs of hybrid learning", fallback: 12, range: [1, 10_000], whole: true },
    step: { help: "The length of the first step of the bells' parameters", fallback: 0.25, range: [0, 10] },
    ridge: { help: "The pull of each rule toward the mean of all rules", fallback: 10, range: [1e-9, 1e9] },
  }),
  parseState: (raw: unknown, inputs: number): AnfisState => ({
    ...parseMoments(raw, inputs),
    premises: numbersIn(raw, "premises", inputs * PREMISES_AN_INPUT),
    consequents: numbersIn(raw, "consequents", 2 ** inputs * (inputs + 1)),
  }),
  fit: (train: Labelled, options: AnfisOptions, context: FitContext): AnfisState =>
    stopEarly(epochs(train, options, context), PATIENCE),
  score(state: AnfisState, scores: Scores): Float64Array {
    const [premises, consequents] = [Float64Array.from(state.premises), Float64Array.from(state.consequents)];
    return infer({ inputs: state.means.length, premises, consequents }, standardRows(state, scores)).map(softClip);
  },
};
