// Builds the command: one bundle of the program, its bytecode, and the small script that launches them.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const common = {
  absWorkingDir: here,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  conditions: ["sureword-source"],
  minifyWhitespace: true,
  legalComments: "external",
  // Only fp-ts's ES modules can be stripped of what is not used.
  alias: { "fp-ts/lib": "fp-ts/es6" },
};

/** What a library loads on demand, such as the report's charts, is large and gets a file of its own. */
const onDemand = {
  name: "on-demand",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import" || resolveDir.startsWith(join(here, "src"))) return undefined;
      const entry = await resolve(path, { kind: "import-statement", resolveDir });
      await build({ ...common, entryPoints: [entry.path], outfile: join("dist", basename(path)) });
      return { path: `./${basename(path)}`, external: true };
    });
  },
};

rmSync(join(here, "dist"), { recursive: true, force: true });
const program = await build({
  ...common,
  entryPoints: ["src/main.ts"],
  write: false,
  legalComments: "eof",
  plugins: [onDemand],
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
  banner: { js: '(function (require, __dirname, importModule) { "use strict"; const module = {};' },
  footer: { js: "return module.exports.main; })" },
});
// ASCII loads several times as fast as UTF-8, and esbuild leaves regular expressions unescaped.
const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
mkdirSync(join(here, "dist"), { recursive: true });
writeFileSync(join(here, "dist/program.js"), program.outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped));
await build({ ...common, entryPoints: ["src/launch.ts"], outfile: "dist/sureword.js" });
await build({
  ...common,
  entryPoints: { "lend-core": "src/lend-core.ts", core: "@sureword/core" },
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  // Tools that tell a module by its `export` line need that line to stand alone.
  minifyWhitespace: false,
  format: "esm",
});
// Node starts a CommonJS script sooner than a module.
writeFileSync(join(here, "dist/package.json"), '{ "type": "commonjs" }\n');

const saver = await build({
  ...common,
  entryPoints: ["scripts/save-bytecode.ts"],
  format: "esm",
  write: false,
  legalComments: "none",
});
execFileSync(process.execPath, ["--input-type=module"], {
  cwd: here,
  input: saver.outputFiles[0].text,
  stdio: "pipe",
  maxBuffer: 2 ** 26,
});
