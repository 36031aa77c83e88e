import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { cliPath, sureword, tempFolder } from "./support/cli.js";
import { root } from "./support/shared.js";

const below = (folder: string, file = "") => readdirSync(join(root, folder)).map((name) => join(folder, name, file));
const pages = [
  "README.md",
  ...below("docs"),
  ...below("packages", "README.md"),
  ...below("examples", "README.md"),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));
const textOf = (page: string) => readFileSync(join(root, page), "utf8");

const demo = tempFolder();
sureword(["demo", "--out", demo]);
const bin = tempFolder({ sureword: `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n` });
chmodSync(join(bin, "sureword"), 0o755);

const RUNNERS: Record<string, string[]> = {
  sh: ["bash", "-euo", "pipefail"],
  ts: [join(root, "node_modules/.bin/tsx")],
  js: [process.execPath],
  python: ["python3"],
};

/** Runs a page's blocks in order, in a folder of the demo's files. A block that opens with `// NAME.js` is saved so. */
function runBlocks(blocks: RegExpExecArray[]): void {
  const cwd = tempFolder({ "package.json": '{ "type": "module" }' });
  cpSync(demo, cwd, { recursive: true });
  symlinkSync(join(root, "bench/node_modules"), join(cwd, "node_modules"));
  for (const [, language, code] of blocks) {
    const file = /^\/\/ ([\w-]+\.m?[jt]s)\b/.exec(code)?.[1] ?? `block.${language}`;
    writeFileSync(join(cwd, file), code);
    const [command, ...args] = RUNNERS[language];
    const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
    const { status, stderr } = spawnSync(command, [...args, file], { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
    expect(status, `${code}\n${stderr}`).toBe(0);
  }
}

describe.each(pages)("%s", (page) => {
  const blocks = [...textOf(page).matchAll(/^```(sh|ts|js|python)\n(.*?)^```/gms)];

  if (blocks.length > 0) it("shows commands and code that run", () => runBlocks(blocks));

  it("links only to files that exist", () => {
    const links = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
  });
});

it("the page of commands names every flag", () => {
  const commands = ["demo", "evaluate", "train", "score", "compare", "explain", "filter", "review", "list"];
  const flags = commands.flatMap(
    (command) => sureword([command, "--help"]).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? [],
  );
  expect([...new Set(flags)].filter((flag) => !textOf("docs/commands.md").includes(flag))).toEqual([]);
});
