import type { Command } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addReferenceOptions,
  type InputOptions,
} from "../../options.js";

export function defineExplain(program: Command): void {
  const command = program.command("explain").description("x");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)));
  addExample(command, "sureword explain --hyp hyp.ctm --ref ref.txt");
  command.action(async (options: InputOptions) => (await import("./run.js")).run(options));
}
