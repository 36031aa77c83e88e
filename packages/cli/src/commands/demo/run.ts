import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Content, withOutputs, writeOutput, writeWhole } from "../../io/output.js";
import { loadRegistry } from "../../plugins.js";
import { DEMO_FOLDER, experiment } from "./experiment.js";
import { demoFiles } from "./files.js";
import { story } from "./story.js";

export interface DemoOptions {
  readonly out?: string;
}

async function save(folder: string, made: readonly [string, Content][]): Promise<void> {
  const own = readdirSync(DEMO_FOLDER).map((name): [string, Content] => [name, readFileSync(join(DEMO_FOLDER, name))]);
  await withOutputs(async (open) => {
    for (const [name, content] of [...made, ...own]) await writeWhole(open(join(folder, name)), content);
  });
}

export async function run({ out }: DemoOptions): Promise<void> {
  const found = await experiment(await loadRegistry());
  if (out !== undefined) await save(out, await demoFiles(found));
  await writeOutput(undefined, story(found, out));
}
