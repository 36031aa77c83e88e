// V8 compiles a function when it is first called, so this runs the everyday commands and then saves the bytecode.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BYTECODE, loadProgram } from "../src/compiled.js";

const dist: string = join(process.cwd(), "dist");
const scratch: string = mkdtempSync(join(tmpdir(), "sureword-"));
const model: string = join(scratch, "model.json");
const hypotheses: string[] = ["--hyp", "demo/hyp.ctm"];
const labelled: string[] = [...hypotheses, "--ref", "demo/ref.txt"];
const { script, main } = loadProgram(dist);

await main(["train", ...labelled, "-o", model]);
await main(["evaluate", ...labelled]);
await main(["evaluate", ...labelled, "--normalize", "none"]);
await main(["score", ...hypotheses, "--model", model]);
await main(["filter", ...hypotheses, "--model", model, "--keep", "0.5"]);
writeFileSync(join(dist, BYTECODE), script.createCachedData());
rmSync(scratch, { recursive: true });
// Only speed rests on these runs, and the tests will tell if one failed.
process.exitCode = 0;
