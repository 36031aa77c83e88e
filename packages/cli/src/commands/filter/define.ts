import type { Command } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addReferenceOptions,
  type InputOptions,
} from "../../options.js";

export function defineFilter(program: Command): void {
  const command = program.command("filter").description("x");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)));
  addExample(command, "sureword filter --hyp hyp.ctm --ref ref.txt");
  command.action(async (options: InputOptions) => (await import("./run.js")).run(options));
}
