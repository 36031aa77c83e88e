// Prints the table of speeds. Arguments name files of `cases`, and none means all.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Case, Cases } from "./case.js";
import { time } from "./time.js";

function duration(seconds: number): string {
  const rounded = (value: number): number => Number(value.toPrecision(3));
  return seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;
}

function speed(ratio: number): string {
  const rounded = (value: number): number => Number(value.toPrecision(value < 100 ? 2 : 3));
  return ratio >= 1 ? `${rounded(ratio)}× as fast` : `${rounded(1 / ratio)}× as long`;
}

function standing(bound: number | undefined, ratio: number): string {
  return bound === undefined ? "" : `${speed(bound)}: ${ratio >= bound ? "met" : "**missed**"}`;
}

async function cells({ work, input, ours, peer, floor, target }: Case): Promise<string[]> {
  const { seconds, megabytes } = await time(ours);
  const own = [work, input, duration(seconds), megabytes === undefined ? "" : `${Math.round(megabytes)} MB`];
  if (!peer) return [...own, "", "", "", ""];
  const theirs = (await time(peer)).seconds;
  const ratio = theirs / seconds;
  if (floor !== undefined && ratio < floor) process.exitCode = 1;
  return [...own, `${peer.name}, ${duration(theirs)}`, speed(ratio), standing(floor, ratio), standing(target, ratio)];
}

const printRow = (row: readonly string[]): void => console.log(`| ${row.join(" | ")} |`);
const heading = ["Work", "Input", "Time", "Peak memory", "Peer", "Against the peer", "Floor", "Target"];
const everyName = readdirSync(join(import.meta.dirname, "cases")).map((file) => basename(file, ".ts"));

printRow(heading);
printRow(heading.map(() => "---"));
for (const name of process.argv.length > 2 ? process.argv.slice(2) : everyName) {
  const cases: Cases = (await import(`./cases/${name}.js`)).default;
  for await (const one of cases()) printRow(await cells(one));
}
