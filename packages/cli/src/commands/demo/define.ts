import type { Command } from "commander";
import { addExample } from "../../options.js";
import type { DemoOptions } from "./run.js";

export function defineDemo(program: Command): void {
  const command = program
    .command("demo")
    .description("Train, score and report on a real example")
    .option("--out <folder>", "where to put the model, the scored words, the report and the example's own files");
  addExample(command, "sureword demo --out demo");
  command.action(async (options: DemoOptions) => (await import("./run.js")).run(options));
}
