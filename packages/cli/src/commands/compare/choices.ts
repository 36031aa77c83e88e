import { type Aggregator, findByName, type Registry, usageError } from "@sureword/core";
import { parseAggregatorOptions } from "@sureword/eval";
import { aggregatorOptions, type NamedValue } from "../../options.js";

/** The rows of the paper's Tables I, II and V. */
const PAPER_ORDER = [
  ...["wp", "map", "ac", "lmbb"],
  ...["mean", "mlp", "linear", "conjunctive", "disjunctive", "adaptive", "anfis", "sugeno"],
  ...["choquet-possibility", "choquet-heuristic", "choquet", "shapley-mean", "choquet-selected"],
];

/** The positions of some names, the paper's first and in its order, and then the others as they came. */
export function paperOrder(names: readonly string[]): number[] {
  const places = names.map((name) => (PAPER_ORDER.includes(name) ? PAPER_ORDER.indexOf(name) : PAPER_ORDER.length));
  return [...names.keys()].sort((left, right) => places[left] - places[right]);
}

/** The aggregators named, or all. The one to compare against is tried even when the list leaves it out. */
export function chooseAggregators(
  { aggregators }: Registry,
  names?: readonly string[],
  against?: string,
): Aggregator[] {
  const named = names?.map((name) => findByName(aggregators, "aggregator", name)) ?? aggregators;
  const chosen = aggregators.filter((entry) => named.includes(entry) || entry.name === against?.split(":")[0]);
  return paperOrder(chosen.map(({ name }) => name)).map((position) => chosen[position]);
}

/** Each aggregator's checked options. Among several aggregators, one with no name goes to those that list it. */
export function optionsByAggregator(
  aggregators: readonly Aggregator[],
  given: readonly NamedValue[] = [],
): Record<string, object> {
  const takes = ({ name, optionHelp }: Aggregator, option: NamedValue): boolean =>
    option.name.includes(".")
      ? option.name.startsWith(`${name}.`)
      : aggregators.length === 1 || Object.hasOwn(optionHelp ?? {}, option.name);
  const stray = given.find((option) => !aggregators.some((aggregator) => takes(aggregator, option)));
  if (stray) throw usageError(`--option ${stray.name} is for none of the aggregators compared; \`list\` shows theirs`);
  const entries = aggregators.map((aggregator) => {
    const own = given.filter((option) => takes(aggregator, option));
    const options = aggregatorOptions(own, aggregator.name);
    // One that refuses to go without options is a failure among the results, and no fault of usage.
    if (own.length > 0) parseAggregatorOptions(aggregator, options);
    return [aggregator.name, options];
  });
  return Object.fromEntries(entries);
}
