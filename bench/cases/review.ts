import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../test/support/browser.js";
import type { Case, Runner } from "../case.js";
import { scratchPath, sharedPath, sureword } from "../places.js";
import { runProcess } from "../time.js";

const inCorpus = (...parts: string[]): string => sharedPath("corpora/earnings21", ...parts);
const INPUT = "a three-hour recording";
/** A response within this time feels immediate. */
const IMMEDIATE = { name: "a tenth of a second", seconds: (): number => 0.1 };
const REPEATS = 20;

/** Calls end to end, as the rows of one recording's CTM. */
function threeHours(): string[][] {
  let offset = 0;
  const rows = readdirSync(inCorpus("rev-kaldi")).flatMap((file) => {
    const lines = String(gunzipSync(readFileSync(inCorpus("rev-kaldi", file))))
      .trim()
      .split("\n");
    const call = lines
      .map((line) => line.split(/\s+/))
      .map(([, , start, ...rest]) => ["long", "A", (offset + Number(start)).toFixed(2), ...rest]);
    offset = Number(call[call.length - 1][2]) + 2;
    return call;
  });
  return rows.filter(([, , start]) => Number(start) < 3 * 3600);
}

/** The page's own clock, in seconds, once the next frame has been drawn. */
function whenDrawn(page: Page): Promise<number> {
  return page.evaluate(
    "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000))))",
  );
}

function opening(browser: Browser, path: string): Runner {
  return {
    async seconds(): Promise<number> {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(path).href);
      return whenDrawn(page).finally(() => page.close());
    },
  };
}

/** The mean time from an action to the frame that shows it. */
function response(page: Page, act: () => Promise<unknown>): Runner {
  return {
    async seconds(): Promise<number> {
      const started = await whenDrawn(page);
      let ended = started;
      for (let repeat = 0; repeat < REPEATS; repeat++) ended = await act().then(() => whenDrawn(page));
      return (ended - started) / REPEATS;
    },
  };
}

async function* pageCases(browser: Browser, path: string, plain: string): AsyncIterable<Case> {
  const peer = { name: "the same words as plain text", ...opening(browser, plain) };
  yield { work: "Opening the review page", input: INPUT, ours: opening(browser, path), peer };
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  const timed = (work: string, act: () => Promise<unknown>): Case => ({
    work,
    input: INPUT,
    ours: response(page, act),
    peer: IMMEDIATE,
    floor: 1,
  });
  yield timed("Accepting a stretch, until drawn", () => page.keyboard.press("a"));
  await page.keyboard.press("t");
  yield timed("Scrolling the full transcript by a screen", () => page.evaluate("transcript.scrollBy(0, 600)"));
  await page.keyboard.press("e");
  yield timed("Typing a letter, until drawn", () => page.keyboard.press("x"));
}

export default async function* cases(): AsyncIterable<Case> {
  const [model, path] = [scratchPath("review-model.json"), scratchPath("long.html")];
  const corpus = ["--hyp", inCorpus("rev-kaldi"), "--ref", inCorpus("references")];
  runProcess(sureword("train", ...corpus, "--split", inCorpus("split.tsv"), "-o", model));
  const rows = threeHours();
  const inputs = [
    "--model",
    model,
    "--hyp",
    scratchPath("long.ctm", () => rows.map((row) => `${row.join(" ")}\n`).join("")),
  ];
  const scoring = { name: "`score`", argv: sureword("score", ...inputs) };
  yield { work: "`review`", input: INPUT, ours: { argv: sureword("review", ...inputs, "-o", path) }, peer: scoring };
  const browser = await launchBrowser();
  try {
    yield* pageCases(
      browser,
      path,
      scratchPath("long.txt", () => rows.map((row) => row[4]).join(" ")),
    );
  } finally {
    await browser.close();
  }
}
