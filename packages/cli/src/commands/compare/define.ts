import { type Command, InvalidArgumentError, Option } from "commander";
import {
  addAggregatorOption,
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addMeasureOption,
  addPartOptions,
  addReferenceOptions,
  type InputOptions,
  nameList,
  wholeNumber,
} from "../../options.js";

export interface CompareCommandOptions extends InputOptions {
  readonly aggregators?: string[];
  readonly against?: string;
  readonly rivals?: string[];
  readonly folds?: number;
  readonly json?: boolean;
  readonly latex?: string;
  readonly export?: string;
  readonly report?: string;
}

const MOST_FOLDS = 100;

function foldCount(text: string): number {
  const count = wholeNumber(text);
  if (count < 2 || count > MOST_FOLDS) throw new InvalidArgumentError(`Expected a number from 2 to ${MOST_FOLDS}.`);
  return count;
}

export function defineCompare(program: Command): void {
  const command = program.command("compare").description("Try every measure and aggregator on one split");
  addMeasureOption(addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command))))
    .option("--aggregators <a,b>", "the aggregators to try (default: all; `list` shows them)", nameList)
    .option("--rivals <a,b>", "columns that hold another program's scores: judged, but not fused", nameList)
    .option("--against <name>", "the row to take differences from (default: the best single measure)");
  addPartOptions(addAggregatorOption(command))
    .addOption(
      new Option("--folds <count>", "cross-validate by group in place of one split; for small sets")
        .argParser(foldCount)
        .conflicts("split"),
    )
    .optionsGroup("Output:")
    .option("--json", "print the results as JSON")
    .option("--latex <file>", "write the results as a LaTeX table; - prints it in place of the text")
    .option("--export <file>", "write the measures, labels and parts as CSV, which --table reads")
    .option("--report <file>", "write an HTML report")
    .optionsGroup("Options:");
  addExample(
    command,
    "sureword compare --hyp hyp.ctm --ref ref.txt --report report.html",
    "sureword compare --table measures.csv --folds 5 --aggregators choquet,mlp --against mlp",
  );
  command.action(async (options: CompareCommandOptions) => (await import("./run.js")).run(options));
}
