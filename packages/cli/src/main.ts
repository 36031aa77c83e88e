import { describeFailure, type Failure, toFailure } from "@sureword/core";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { defineCompare } from "./commands/compare/define.js";
import { defineDemo } from "./commands/demo/define.js";
import { defineEvaluate } from "./commands/evaluate/define.js";
import { defineExplain } from "./commands/explain/define.js";
import { defineFilter } from "./commands/filter/define.js";
import { defineList } from "./commands/list/define.js";
import { defineReview } from "./commands/review/define.js";
import { defineScore } from "./commands/score/define.js";
import { defineTrain } from "./commands/train/define.js";
import { clearProgress, note } from "./io/messages.js";
import { listSkipped } from "./io/skipped.js";
import { fileError } from "./io/system-error.js";
import { addExample } from "./options.js";

const BAD_INPUT = 1;
const BAD_USAGE = 2;
const COMMANDS = [
  defineDemo,
  defineEvaluate,
  defineTrain,
  defineScore,
  defineReview,
  defineFilter,
  defineCompare,
  defineExplain,
  defineList,
];

function report(thrown: unknown): number {
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : BAD_USAGE;
  const failure: Failure = toFailure(thrown);
  note(`error: ${describeFailure(failure)}`);
  if (process.env.SUREWORD_TRACE) console.error(thrown);
  return failure.kind === "usage" ? BAD_USAGE : BAD_INPUT;
}

export async function main(args: readonly string[]): Promise<void> {
  // A reader such as `head` that closes the pipe has all that it wants.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    process.exit(error.code === "EPIPE" ? 0 : report(fileError(error, "standard output")));
  });
  const program = new Command("sureword")
    .description("Tells which words of a machine transcript to trust.")
    .version(manifest.version)
    .exitOverride();
  addExample(program, "sureword demo", "sureword train --help");
  for (const define of COMMANDS) define(program);
  try {
    await program.parseAsync(args, { from: "user" });
    clearProgress();
    listSkipped();
  } catch (thrown) {
    listSkipped();
    process.exitCode = report(thrown);
  }
}
