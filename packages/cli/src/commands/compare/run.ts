import { rowsWhere, selectColumns, usageError } from "@sureword/core";
import { type Comparison, compareAggregators, type Protocol } from "@sureword/eval";
import { type MeasuredCorpus, measureRecordings, PARTS, type Part } from "@sureword/pipeline";
import { readExamples } from "../../inputs.js";
import { showProgress, warn } from "../../io/messages.js";
import { checkOutputPath, withOutputs } from "../../io/output.js";
import { loadRegistry } from "../../plugins.js";
import { chooseAggregators, optionsByAggregator, paperOrder } from "./choices.js";
import type { CompareCommandOptions } from "./define.js";
import { tableCsv } from "./export.js";
import { comparisonLatex } from "./latex.js";
import { comparisonReport } from "./report.js";
import { comparisonText } from "./text.js";

function protocolOf({ parts }: MeasuredCorpus, folds?: number): Protocol {
  const rowsOf = (part: Part): Uint32Array => rowsWhere(parts.length, (row) => PARTS[parts[row]] === part);
  return folds ? { folds } : { train: rowsOf("train"), dev: rowsOf("dev"), test: rowsOf("test") };
}

/** Whether standard output is left for the results. */
function checkOutputs({ json, latex, report, export: table }: CompareCommandOptions): boolean {
  const paths = [latex, report, table];
  for (const path of paths) checkOutputPath(path);
  const printed = paths.filter((path) => path === "-").length;
  if (printed + Number(json ?? false) > 1) throw usageError("only one output can go to standard output");
  return printed === 0;
}

function comparisonJson(comparison: Comparison): string {
  // A curve on one line, and not one line for each of its hundreds of points.
  const text = JSON.stringify(comparison, null, 2);
  return `${text.replace(/\[\n[-+\d.e,\s]+\]/g, (numbers) => numbers.replace(/\s/g, ""))}\n`;
}

export async function run(options: CompareCommandOptions): Promise<void> {
  const { seed, folds, against, rivals } = options;
  const measures = options.measures && [...new Set([...options.measures, ...(rivals ?? [])])];
  const registry = await loadRegistry(options.plugin);
  // A slip in a name should not wait for the evidence to be read.
  const aggregators = chooseAggregators(registry, options.aggregators, against);
  const settings = { seed, warn, progress: showProgress };
  const trial = { ...settings, against, rivals, options: optionsByAggregator(aggregators, options.option) };
  const printsResults = checkOutputs(options);

  const corpus = await readExamples(options, registry);
  const measured = measureRecordings(corpus, registry, { ...settings, measures, crossValidate: folds !== undefined });
  const table = selectColumns(measured.table, paperOrder(measured.table.names));
  const { groupedBy } = measured;
  const result = compareAggregators(table, aggregators, protocolOf(measured, folds), { ...trial, groupedBy });
  const { comparison } = result;
  if (options.json || !printsResults) {
    for (const { name, reason } of comparison.failures) warn(`no result for ${name}: ${reason}`);
  }
  await withOutputs(async (open) => {
    if (options.export) await open(options.export).write(tableCsv({ ...measured, table }, folds === undefined));
    if (options.latex) await open(options.latex).write(comparisonLatex(comparison));
    if (options.report) await open(options.report).write(await comparisonReport(result, measured));
    const format = options.json ? comparisonJson : comparisonText;
    if (printsResults) await open("-").write(format(comparison));
  });
}
