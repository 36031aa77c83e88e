import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { root } from "./support/shared.js";

const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  numeric: [],
  transcripts: ["core"],
  measures: ["core", "numeric", "transcripts"],
  "fuzzy-measures": ["numeric"],
  integrals: ["core", "numeric", "fuzzy-measures"],
  possibility: ["core", "fuzzy-measures", "integrals"],
  classifiers: ["core", "numeric"],
  eval: ["core", "numeric"],
  pipeline: ["core", "transcripts", "eval"],
  report: ["transcripts", "type core", "type eval", "type pipeline"],
};

function importsOf(name: string) {
  const folder = join(root, "packages", name, "src");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  return files.flatMap((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    const found = text.matchAll(/^(?:import|export) (type )?[^;"]*?from "([^"]+)"|\bimport\("([^"]+)"\)/gm);
    return [...found].map(([, type, from, lazy]) => ({ file, isType: type !== undefined, from: from ?? lazy }));
  });
}

it("every library package has its arrows here", () => {
  expect(readdirSync(join(root, "packages")).sort()).toEqual([...Object.keys(MAY_IMPORT), "cli"].sort());
});

describe.each(Object.entries(MAY_IMPORT))("%s", (name, allowed) => {
  const imports = importsOf(name);

  it("imports only the packages below it, and nothing of Node's", () => {
    const isAllowed = (target: string, isType: boolean) =>
      allowed.includes(target) || (isType && allowed.includes(`type ${target}`));
    const stray = imports.filter(({ file, from, isType }) => {
      if (from.startsWith(".")) return join(file, "..", from).startsWith("..");
      return from.startsWith("node:") || (from.startsWith("@sureword/") && !isAllowed(from.split("/")[1], isType));
    });
    expect(stray).toEqual([]);
  });

  it("declares exactly the dependencies that it imports", () => {
    const { dependencies = {} } = JSON.parse(readFileSync(join(root, "packages", name, "package.json"), "utf8"));
    const used = imports.flatMap(({ from }) => /^(@[^/]+\/)?[^.#/][^/]*/.exec(from)?.[0] ?? []);
    expect(
      Object.keys(dependencies)
        .filter((dependency) => !dependency.startsWith("@types/"))
        .sort(),
    ).toEqual([...new Set(used)].sort());
  });
});
