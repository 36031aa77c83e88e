import type { Command } from "commander";
import { addExample, addPluginOption } from "../../options.js";
import type { ListOptions } from "./run.js";

export function defineList(program: Command): void {
  const command = program.command("list").description("List the aggregators, measures and formats");
  addPluginOption(command).option("--json", "print JSON");
  addExample(command, "sureword list --plugin ./my-plugin.js");
  command.action(async (options: ListOptions) => (await import("./run.js")).run(options));
}
