// Runs a task of this repository with the pinned pnpm, so that a user needs only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isBuilt, markBuilt } from "./build-stamp.mjs";
import { mendGlobalLink } from "./global-git-install.mjs";

const root = join(import.meta.dirname, "..");
const { name, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_global: "false" };
// Set-up talks on standard error, which leaves standard output to the command's results.
const asSetUp = { stdio: ["ignore", 2, 2] };

function run(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: root, env, stdio: "inherit", ...options });
  if (status !== 0) process.exit(status ?? 1);
}

// `npm exec` also puts pnpm on PATH, where turbo looks for it.
function pnpm(args, options) {
  run("npm", ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm", ...args], options);
}

function setUp() {
  if (isBuilt(root)) return;
  pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"], asSetUp);
  pnpm(["turbo", "run", "build", "--output-logs=errors-only"], asSetUp);
  markBuilt(root);
}

const tasks = {
  start: (args) =>
    run(process.execPath, [join(root, "packages/cli/dist/sureword.js"), ...args], { cwd: process.env.INIT_CWD }),
  test: (args) => pnpm(["vitest", "run", "--project", "unit", ...args]),
  bench: (args) => pnpm(["tsx", "bench/main.ts", ...args]),
  pack: ([folder = "tarballs"]) =>
    pnpm(["--filter", "./packages/*", "pack", "--pack-destination", resolve(process.env.INIT_CWD ?? ".", folder)]),
  // Packing, and an install from a git URL, need the set-up and no more.
  build: () => {},
  prepare: () => {},
  pnpm,
};

const [task, ...args] = process.argv.slice(2);
// pnpm also runs `prepare`, in the midst of the very install that set-up starts.
const isInsidePnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (task === "prepare" && (isInsidePnpm || mendGlobalLink(name, root))) process.exit(0);
setUp();
tasks[task](args);
