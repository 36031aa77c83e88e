import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { demoFolder, sureword, tempFolder } from "../../../../test/support/cli.js";
import { openPage, savedBy, textOf, widerThanScreen } from "./browser.js";

const HOSTILE = "</script><img/src=x/onerror=alert(1)>";
const cwd = tempFolder({
  "odd.ctm": ["the", HOSTILE, "sat"].map((word, index) => `talk A ${index} 0.5 ${word} 0.${index + 4}\n`).join(""),
  "odd.txt": "talk the cat sat\n",
});
let comparison = { best: "", results: [] };

beforeAll(() => {
  const demo = (name) => join(demoFolder, name);
  sureword(["demo", "--out", "demo"], { cwd });
  const inputs = ["--hyp", demo("hyp.ctm"), "--ref", demo("ref.txt"), "--measures", "confidence,pause,duration"];
  const methods = ["--aggregators", "choquet,choquet-selected,choquistic"];
  comparison = JSON.parse(
    sureword(["compare", ...inputs, ...methods, "--json", "--report", "compare.html"], { cwd }).stdout,
  );
});

/** WCAG's contrast ratio of the worst text, against the nearest background behind it. */
function leastContrast() {
  const paint = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (const colour of colours) {
      paint.fillStyle = colour;
      paint.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];
  const ratios = [...document.querySelectorAll("h1, p, a, td, small, ins, .word, .tag, .worse, text")].map(
    (element) => {
      const style = getComputedStyle(element);
      const ratio = luminance([element.matches("text") ? style.fill : style.color]) / luminance(behind(element));
      return Math.max(ratio, 1 / ratio);
    },
  );
  return Math.min(...ratios);
}

test("a comparison opens with its finding, and has every chart and the figures of --json", async () => {
  const page = await openPage(cwd, "compare.html");
  expect(await textOf(page, "h1")).toContain(comparison.best);
  const titles = await page.locator("figure h3:visible").allInnerTexts();
  const charts = ["NCE with 95% intervals", "DET curves", "Reliability", "Errors caught against effort"];
  const explanations = ["Importance in choquet", "Interactions in choquet", "Utility curves in choquistic"];
  expect(titles).toEqual(expect.arrayContaining([...charts, ...explanations, "Selection path of choquet-selected"]));
  for (const [row, { test: figures }] of comparison.results.entries()) {
    expect(await textOf(page, `[aria-label=Results] tbody tr >> nth=${row}`)).toContain(figures.auc.toFixed(3));
  }
  expect(await page.locator(".passage del").count()).toBeGreaterThan(0);
  expect(await page.locator("main").innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
});

test("the DET axes are normal deviates, and curves differ by more than colour", async () => {
  const page = await openPage(cwd, "compare.html");
  const det = page.getByRole("img", { name: /^DET/ });
  const at = (label) =>
    det
      .locator('[aria-label="x-axis tick label"] text')
      .getByText(label, { exact: true })
      .evaluate((tick) => tick.transform.baseVal[0].matrix.e);
  // From a table of the normal distribution: 1% lies at -2.326, 10% at -1.282 and 90% at 1.282.
  expect(((await at("10")) - (await at("1"))) / ((await at("90")) - (await at("10")))).toBeCloseTo(1.044 / 2.564, 2);
  const dashes = await det
    .locator("[aria-label=line] path")
    .evaluateAll((paths) => paths.map((path) => getComputedStyle(path).strokeDasharray));
  expect(dashes.length).toBeGreaterThan(2);
  expect(new Set(dashes).size).toBe(dashes.length);
});

test("a chart saved from a dark page is an SVG file in black, with its legend", async () => {
  const page = await openPage(cwd, "compare.html", { colorScheme: "dark" });
  const svg = readFileSync(await savedBy(page, "Save as SVG: DET curves"), "utf8");
  const root = await page.evaluate((text) => {
    const { documentElement } = new DOMParser().parseFromString(text, "image/svg+xml");
    return [
      documentElement.namespaceURI,
      documentElement.getAttribute("color"),
      documentElement.querySelector("parsererror"),
    ];
  }, svg);
  expect(root).toEqual(["http://www.w3.org/2000/svg", "#000", null]);
  expect(svg).toContain(">choquet</text>");
});

test.each(["compare.html", "demo/report.html", "demo/review.html"])(
  "%s is readable in light, dark and print, and on a phone",
  async (name) => {
    const page = await openPage(cwd, name, { viewport: { width: 360, height: 700 } });
    for (const [media, colorScheme] of [
      ["screen", "light"],
      ["screen", "dark"],
      ["print", "dark"],
    ]) {
      await page.emulateMedia({ media, colorScheme });
      expect(await page.evaluate(leastContrast), `${media} ${colorScheme}`).toBeGreaterThanOrEqual(4.5);
      if (media === "screen") expect(await widerThanScreen(page)).toBe(false);
    }
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(255, 255, 255)");
    expect(await page.locator("button:visible:not(.word)").count()).toBe(0);
  },
);

test("choosing a doubted word shows what pulled it down", async () => {
  const page = await openPage(cwd, "demo/report.html");
  const word = page.locator("button.word[aria-expanded=false]").first();
  const [text, chart] = [await word.innerText(), await word.getAttribute("aria-controls")];
  await word.press("Enter");
  expect(await page.locator("[id^=why]:visible").getAttribute("id")).toBe(chart);
  expect(await textOf(page, `#${chart} h3`)).toBe(`What pulled “${text}” down`);
});

test("the demo's expected errors fall by those of an accepted stretch", async () => {
  const page = await openPage(cwd, "demo/review.html");
  const remaining = async () => Number(await textOf(page, "dd >> nth=2"));
  const [before, here] = [await remaining(), Number(/About (\d+\.\d)/.exec(await textOf(page, "#why"))[1])];
  await page.keyboard.press("a");
  expect(before - (await remaining())).toBeGreaterThan(here - (before < 10 ? 0.15 : 1));
  expect(await remaining()).toBeGreaterThan(0);
});

test("an evaluation marks the true error, and a hostile word stays text", async () => {
  sureword(["evaluate", "--hyp", "odd.ctm", "--ref", "odd.txt", "--normalize", "none", "--report", "odd.html"], {
    cwd,
  });
  const page = await openPage(cwd, "odd.html");
  expect(await textOf(page, "h1")).toContain("33.3%");
  expect([await textOf(page, ".passage del"), await textOf(page, ".passage ins")]).toEqual([HOSTILE, "cat"]);
  expect(await page.locator("img").count()).toBe(0);
});
