import type { Registry } from "@sureword/core";
import { writeOutput } from "../../io/output.js";
import { loadRegistry } from "../../plugins.js";

export interface ListOptions {
  readonly plugin?: string[];
  readonly json?: boolean;
}

interface Entry {
  readonly name: string;
  readonly summary?: string;
  readonly options?: Readonly<Record<string, string>>;
  readonly needs?: readonly string[];
  readonly writesBack?: boolean;
}

function entries({ aggregators, measures, formats }: Registry): Record<string, Entry[]> {
  return {
    aggregators: aggregators.map(({ name, summary, optionHelp }) => ({ name, summary, options: optionHelp ?? {} })),
    measures: measures.map(({ name, summary, needs }) => ({ name, summary, needs })),
    formats: formats.map(({ name, summary, writeBack }) => ({ name, summary, writesBack: writeBack !== undefined })),
  };
}

function section([title, listed]: [string, Entry[]]): string {
  const width = Math.max(...listed.map(({ name }) => name.length));
  const lines = listed.flatMap(({ name, summary = "", options = {}, needs = [] }) => [
    `  ${name.padEnd(width)}  ${summary}${needs.length > 0 ? ` [needs ${needs.join(", ")}]` : ""}`,
    ...Object.entries(options).map(([key, help]) => `  ${"".padEnd(width)}    --option ${name}.${key}=…  ${help}`),
  ]);
  return `${title[0].toUpperCase()}${title.slice(1)}\n${lines.join("\n")}\n`;
}

export async function run({ plugin, json }: ListOptions): Promise<void> {
  const listed = entries(await loadRegistry(plugin));
  await writeOutput(
    undefined,
    json ? `${JSON.stringify(listed, null, 2)}\n` : Object.entries(listed).map(section).join("\n"),
  );
}
