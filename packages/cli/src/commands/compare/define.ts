import type { Command } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addReferenceOptions,
  type InputOptions,
} from "../../options.js";

export function defineCompare(program: Command): void {
  const command = program.command("compare").description("Try every measure and aggregator on one split");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)));
  addExample(command, "sureword compare --hyp hyp.ctm --ref ref.txt");
  command.action(async (options: InputOptions) => (await import("./run.js")).run(options));
}
