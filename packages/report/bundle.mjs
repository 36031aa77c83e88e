// Turns the pages' scripts and styles into one module of strings, which the source imports as "#assets".
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const here = import.meta.dirname;

async function bundled(entry) {
  const { outputFiles } = await build({
    absWorkingDir: here,
    entryPoints: [`browser/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    conditions: ["sureword-source"],
  });
  return outputFiles[0].text;
}

async function assetsOf(page) {
  const [script, style] = await Promise.all([bundled(`${page}/main.ts`), bundled(`styles/${page}.css`)]);
  return { script, scriptHash: createHash("sha256").update(script).digest("base64"), style };
}

const assets = { review: await assetsOf("review"), report: await assetsOf("report") };
mkdirSync(`${here}/dist`, { recursive: true });
writeFileSync(`${here}/dist/assets.js`, `export default ${JSON.stringify(assets)};\n`);
