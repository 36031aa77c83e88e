import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const PROGRAM = `
  import { fitLeastSquares } from "@sureword/fuzzy-measures";
  import { choquetColumns } from "../src/index.js";
  const columns = [Float64Array.of(1, 0), Float64Array.of(0, 1)];
  report([...choquetColumns(fitLeastSquares(columns, [0.2, 0.7]), columns)]);
`;

test("a browser bundle fits and integrates with no eval, and leaves the linear solver out", () => {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: PROGRAM, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    conditions: ["sureword-source"],
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes("highs"))).toEqual([]);
  const scores = [];
  const contextCodeGeneration = { strings: false, wasm: false };
  runInNewContext(outputFiles[0].text, { report: (values) => scores.push(...values) }, { contextCodeGeneration });
  expect(scores).toEqual([expect.closeTo(0.2, 9), expect.closeTo(0.7, 9)]);
});
