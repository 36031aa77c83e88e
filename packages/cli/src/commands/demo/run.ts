import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { usageError } from "@sureword/core";
import { type Content, withOutputs, writeOutput, writeWhole } from "../../io/output.js";
import { loadRegistry } from "../../plugins.js";
import { DEMO_FOLDER, experiment } from "./experiment.js";
import { demoFiles } from "./files.js";
import { story } from "./story.js";

export interface DemoOptions {
  readonly out?: string;
}

/** The demo's names are common ones, such as ref.txt, so it replaces files only in a folder that it wrote before. */
function refuseToReplace(folder: string, names: readonly string[]): void {
  const taken = names.filter((name) => existsSync(join(folder, name)));
  const readme = (within: string): string => readFileSync(join(within, "README.md"), "utf8");
  if (taken.length === 0 || (taken.includes("README.md") && readme(folder) === readme(DEMO_FOLDER))) return;
  throw usageError(`the demo would replace ${taken.join(", ")} in ${folder}; give --out a new folder`);
}

async function save(folder: string, made: readonly [string, Content][]): Promise<void> {
  const own = readdirSync(DEMO_FOLDER).map((name): [string, Content] => [name, readFileSync(join(DEMO_FOLDER, name))]);
  const files = [...made, ...own];
  refuseToReplace(
    folder,
    files.map(([name]) => name),
  );
  await withOutputs(async (open) => {
    for (const [name, content] of files) await writeWhole(open(join(folder, name)), content);
  });
}

export async function run({ out }: DemoOptions): Promise<void> {
  const found = await experiment(await loadRegistry());
  if (out !== undefined) await save(out, await demoFiles(found));
  await writeOutput(undefined, story(found, out));
}
