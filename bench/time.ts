import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import type { Runner } from "./case.js";
import { scratchPath } from "./places.js";

export interface Timing {
  readonly seconds: number;
  /** Peak resident memory, known for whole processes only. */
  readonly megabytes?: number;
}

const MOST_RUNS = 9;
const SECONDS_FOR_REPEATS = 4;

/** Runs a process once under GNU time, and throws if it fails. */
export function runProcess(argv: readonly string[], stdin?: string): Timing {
  const memoryFile = scratchPath("peak-memory");
  const input = openSync(stdin ?? "/dev/null", "r");
  const started = performance.now();
  const run = spawnSync("time", ["-f", "%M", "-o", memoryFile, ...argv], { stdio: [input, "ignore", "pipe"] });
  const seconds = (performance.now() - started) / 1000;
  closeSync(input);
  if (run.status !== 0) throw new Error(`${argv.join(" ")} failed: ${run.error ?? run.stderr}`);
  return { seconds, megabytes: Number(readFileSync(memoryFile, "utf8")) / 1024 };
}

async function runOnce(runner: Runner): Promise<Timing> {
  if ("argv" in runner) return runProcess(runner.argv, runner.stdin);
  if ("seconds" in runner) return { seconds: await runner.seconds() };
  const started = performance.now();
  await runner.call();
  return { seconds: (performance.now() - started) / 1000 };
}

/** The best of a few runs. Other work on the machine can only add time. */
export async function time(runner: Runner): Promise<Timing> {
  const until = performance.now() + SECONDS_FOR_REPEATS * 1000;
  let best = await runOnce(runner);
  for (let run = 1; run < MOST_RUNS && performance.now() + best.seconds * 500 < until; run++) {
    const timing = await runOnce(runner);
    if (timing.seconds < best.seconds) best = timing;
  }
  return best;
}
