import type { Command } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addReferenceOptions,
  type InputOptions,
} from "../../options.js";

export function defineReview(program: Command): void {
  const command = program.command("review").description("Write a page for checking the doubtful stretches");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)));
  addExample(command, "sureword review --hyp hyp.ctm --ref ref.txt");
  command.action(async (options: InputOptions) => (await import("./run.js")).run(options));
}
