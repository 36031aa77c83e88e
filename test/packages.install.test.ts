import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { tempFolder } from "./support/cli.js";
import { root } from "./support/shared.js";

const MINUTES = 60_000;
const libraries = readdirSync(join(root, "packages")).filter((name) => name !== "cli");
const tarballs = tempFolder();
const tool = (name: string) => join(root, "node_modules", ".bin", name);
const tarballOf = (name: string) =>
  join(tarballs, readdirSync(tarballs).find((file) => new RegExp(`^sureword-${name}-\\d`).test(file)) as string);

// What npm and pnpm put in the environment of this run must not steer a stranger's install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_|INIT_CWD$|NODE_PATH$)/.test(key),
  ),
);

function run(cwd: string, command: string, ...args: string[]): string {
  try {
    return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (failure) {
    throw new Error(`${(failure as Error).message}\n${(failure as { stdout: string }).stdout}`);
  }
}

function project(...installed: string[]): string {
  const folder = tempFolder({ "package.json": '{ "private": true, "type": "module" }' });
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...installed);
  return folder;
}

function withOwnDependencies(name: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(root, "packages", name, "package.json"), "utf8"));
  const own = Object.keys(dependencies).flatMap((dependency) => /^@sureword\/(.*)/.exec(dependency)?.[1] ?? []);
  return [...new Set([name, ...own.flatMap(withOwnDependencies)])];
}

/** Runs the demo, then trains and scores with the example plugin, installed as a package. */
function tryCommand(command: string, folder: string): void {
  expect(run(folder, command, "demo", "--out", "demo")).toContain("Sureword learned from");
  const plugin = tempFolder();
  cpSync(join(root, "examples/plugin"), plugin, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  const manifest = JSON.parse(readFileSync(join(plugin, "package.json"), "utf8"));
  writeFileSync(
    join(plugin, "package.json"),
    JSON.stringify({ ...manifest, devDependencies: {} }).replaceAll("workspace:^", "*"),
  );
  const user = project("--install-links", plugin, tarballOf("core"));
  const withPlugin = (...args: string[]) => run(user, command, ...args, "--plugin", manifest.name);
  const names = (listed: string) => JSON.parse(listed).aggregators.map(({ name }: { name: string }) => name);
  const [added] = names(withPlugin("list", "--json")).slice(names(run(user, command, "list", "--json")).length);
  const [hyp, ref] = [join(folder, "demo/hyp.ctm"), join(folder, "demo/ref.txt")];
  withPlugin("train", "--hyp", hyp, "--ref", ref, "--aggregator", added, "-o", "model.json");
  const scored = withPlugin("score", "--model", "model.json", "--hyp", hyp);
  expect(scored.split("\n").length).toBe(readFileSync(hyp, "utf8").split("\n").length);
}

beforeAll(() => {
  run(root, "npm", "run", "tarballs", "--", tarballs);
}, 5 * MINUTES);

describe("from tarballs", { timeout: 5 * MINUTES }, () => {
  it("the command runs", () => {
    const folder = project(tarballOf("cli"));
    tryCommand(join(folder, "node_modules/.bin/sureword"), folder);
  });

  it.each([...libraries, "cli"])("%s passes publint", (name) => {
    expect(run(root, tool("publint"), "run", tarballOf(name), "--strict")).not.toMatch(/Errors|Warnings/);
  });

  it.each(libraries)("%s imports and type-checks with only its declared dependencies", (name) => {
    const folder = project(...withOwnDependencies(name).map(tarballOf));
    const program = `import * as library from "@sureword/${name}";\nconsole.log(Object.keys(library).length);\n`;
    writeFileSync(join(folder, "use.ts"), program);
    run(folder, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "use.ts");
    expect(Number(run(folder, process.execPath, "use.js"))).toBeGreaterThan(0);
    for (const file of ["README.md", "LICENSE", "CHANGELOG.md"]) {
      expect(existsSync(join(folder, "node_modules/@sureword", name, file)), file).toBe(true);
    }
  });

  it("`choquet` alone bundles to under 10 kB", () => {
    const folder = project(...withOwnDependencies("integrals").map(tarballOf));
    writeFileSync(join(folder, "entry.js"), 'export { choquet } from "@sureword/integrals";');
    expect(run(folder, tool("esbuild"), "entry.js", "--bundle", "--format=esm", "--minify").length).toBeLessThan(
      10_000,
    );
  });
});

describe("from a git URL", { timeout: 5 * MINUTES }, () => {
  const url = `git+${pathToFileURL(root).href}`;

  it("the command runs in a project", () => {
    const folder = project(url);
    tryCommand(join(folder, "node_modules/.bin/sureword"), folder);
  });

  it("the command runs when installed globally", () => {
    const prefix = tempFolder();
    run(prefix, "npm", "install", "--global", "--prefix", prefix, "--no-audit", "--no-fund", "--prefer-offline", url);
    tryCommand(join(prefix, "bin/sureword"), prefix);
  });
});
