import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { launchBrowser } from "./support/browser.js";
import { sureword, tempFolder } from "./support/cli.js";
import { asCtm, asReferences, madeUpRecordings } from "./support/corpus.js";
import { root } from "./support/shared.js";

const PROGRAM = `
  import classifiers from "@sureword/classifiers";
  import { createRegistry, decodeText, makeSource } from "@sureword/core";
  import integrals from "@sureword/integrals";
  import measures from "@sureword/measures";
  import { openModel, orThrow } from "@sureword/pipeline";
  import transcripts, { readTranscripts, writeWords } from "@sureword/transcripts";

  globalThis.score = (model, ctm) => {
    const registry = createRegistry(transcripts, measures, classifiers, integrals);
    const { recordings } = readTranscripts(makeSource("new.ctm", ctm), registry.formats, { role: "hypothesis", warn() {} });
    const scorer = orThrow(openModel(makeSource("model.json", model), registry));
    return decodeText(writeWords("ctm", scorer.score(recordings)));
  };`;

it("a bundle of the libraries scores in Chromium as the command does in Node, where eval is forbidden", async () => {
  const made = madeUpRecordings();
  const unseen = asCtm(madeUpRecordings({ seed: 2 }));
  const page = `<meta http-equiv="Content-Security-Policy" content="script-src file:"><script src="bundle.js"></script>`;
  const cwd = tempFolder({ "hyp.ctm": asCtm(made), text: asReferences(made), "new.ctm": unseen, "page.html": page });
  sureword("train --hyp hyp.ctm --ref text --aggregator choquistic -o model.json".split(" "), { cwd });
  const stdin = { contents: PROGRAM, resolveDir: join(root, "examples/library") };
  await build({ stdin, bundle: true, platform: "browser", outfile: join(cwd, "bundle.js") });
  const browser = await launchBrowser();
  try {
    const tab = await browser.newPage();
    await tab.goto(`file://${cwd}/page.html`);
    const inputs = [readFileSync(join(cwd, "model.json"), "utf8"), unseen];
    const inBrowser = await tab.evaluate((given) => Reflect.get(globalThis, "score")(...given), inputs);
    expect(inBrowser).toBe(sureword("score --model model.json --hyp new.ctm".split(" "), { cwd }).stdout);
  } finally {
    await browser.close();
  }
});
