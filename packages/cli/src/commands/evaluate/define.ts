import type { Command } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addReferenceOptions,
  type InputOptions,
} from "../../options.js";

export function defineEvaluate(program: Command): void {
  const command = program.command("evaluate").description("Word error rate, and how good the confidences are");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)));
  addExample(command, "sureword evaluate --hyp hyp.ctm --ref ref.txt");
  command.action(async (options: InputOptions) => (await import("./run.js")).run(options));
}
