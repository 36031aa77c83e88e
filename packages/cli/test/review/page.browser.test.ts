import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { demoFolder, sureword, tempFolder } from "../../../../test/support/cli.js";
import { asCtm, madeUpRecordings } from "../../../../test/support/corpus.js";
import { openPage, press, savedBy, textOf, widerThanScreen } from "./browser.js";

const AUDIO = join(demoFolder, "vm-options.wav");
const linesOf = (name) => readFileSync(join(demoFolder, name), "utf8").trim().split("\n");
const read = (path) => readFileSync(path, "utf8");

/** One word every half second. A word with a star is doubted, and each star after the first doubts it more. */
function ctmOf(text, id = "talk") {
  const line = (word, index) =>
    `${id} A ${index / 2} 0.4 ${word.replaceAll("*", "")} ${0.4 ** (word.split("*").length - 1)}\n`;
  return text.split(" ").map(line).join("");
}

const FILLER = "one two three four five six seven eight";
const TALK = `we met shore** and talked about fuller** things ${FILLER} then shore* left ${FILLER} goodbye* for now all`;

function reviewed(text, ...flags) {
  const cwd = tempFolder({ "talk.ctm": ctmOf(text) });
  const budget = text.split(" ").filter((word) => word.includes("*")).length / text.split(" ").length;
  const run = sureword(["review", "--hyp", "talk.ctm", "--budget", String(budget), "-o", "page.html", ...flags], {
    cwd,
  });
  expect(run.status, run.stderr).toBe(0);
  return cwd;
}

/** Plays the stretch at hand to its end, and gives the seconds that were played and the words marked on the way. */
async function listen(page) {
  await page.evaluate(() => {
    const audio = document.querySelector("audio");
    const words = new Set();
    const note = () => words.add(document.querySelector(".sounding")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["class"] });
    window.heard = new Promise((done) => {
      audio.onplaying = () => {
        const from = audio.currentTime;
        audio.onpause = () => done({ from, to: audio.currentTime, words: [...words] });
      };
    });
  });
  await press(page, "Space");
  return page.evaluate(() => window.heard);
}

test("real audio is heard, and a sample corrected by keyboard survives a reload and trains a model", async () => {
  const said = new Map(linesOf("ref.txt").map((line) => [line.split(" ")[0], line.replace(/^\S+ /, "")]));
  const rows = linesOf("hyp.ctm").map((line) => line.split(" "));
  const length = (id) => rows.filter(([own]) => own === id).length;
  const ids = [...said.keys()].filter((id) => length(id) >= 11 && length(id) <= 32);
  // The one prompt with audio is cut to its fourth clause, so that the test is quick.
  const clause = rows.filter(([id]) => id === "vm-options").slice(20, 27);
  said.set("vm-options", "press four to record your temporary greeting");
  const ctm = [...rows.filter(([id]) => ids.includes(id)), ...clause].map((row) => `${row.join(" ")}\n`).join("");
  const cwd = tempFolder({ "hyp.ctm": ctm });
  sureword(["review", "--sample", "60", "--hyp", "hyp.ctm", "--audio", demoFolder, "-o", "page.html"], { cwd });
  const page = await openPage(cwd, "page.html");
  await page.getByLabel("Autoplay").press("Space");
  await page.locator("#card").focus();

  const checked = [];
  for (let stretch = 0; stretch <= ids.length; stretch++) {
    if (stretch === 10) await page.reload();
    const [id] = (await textOf(page, "#when")).split(" ");
    if (id === "vm-options") {
      const { from, to, words } = await listen(page);
      const end = Number(clause[6][2]) + Number(clause[6][3]);
      expect(Math.abs(from - Number(clause[0][2]))).toBeLessThan(0.5);
      expect(to).toBeGreaterThan(end);
      expect(to).toBeLessThan(end + 1.5);
      expect(words).toContain("temporary");
    }
    if (stretch === 3) await press(page, "s");
    else {
      await press(page, "e", "Control+a");
      await page.keyboard.insertText(said.get(id));
      await press(page, "Enter");
      checked.push(id);
    }
  }
  expect(checked).toContain("vm-options");
  expect(await textOf(page, "#status")).toContain("the last one, with 1 skipped");
  copyFileSync(await savedBy(page, "Save JSON"), join(cwd, "sample.json"));

  writeFileSync(join(cwd, "text"), checked.map((id) => `${id} ${said.get(id)}\n`).join(""));
  const heldOut = (reference) => {
    const run = sureword(["train", "--hyp", "hyp.ctm", "--ref", reference, "-o", "model.json"], { cwd });
    expect(run.status, run.stderr).toBe(0);
    const { words, wrong } = JSON.parse(read(join(cwd, "model.json"))).heldOut;
    return { words, wrong };
  };
  expect(heldOut("sample.json")).toEqual(heldOut("text"));
});

test("Tab moves between doubted words, one edit fixes the repeats, and undo works after a reload", async () => {
  const page = await openPage(reviewed(TALK), "page.html");
  expect(await textOf(page, "#spoken")).toContain("In doubt: shore, fuller");
  await press(page, "e");
  await page.keyboard.type("Shaw Ltd");
  await press(page, "Tab");
  await page.keyboard.type("four");
  await press(page, "Shift+Enter");
  expect(await textOf(page, "#status")).toBe("Saved, and fixed in 1 other place.");
  const exported = async () =>
    read(await savedBy(page, "Text"))
      .replaceAll("\n", " ")
      .trim();
  expect(await exported()).toBe(
    `we met Shaw Ltd and talked about four things ${FILLER} then Shaw Ltd left ${FILLER} goodbye for now all`,
  );
  await page.reload();
  expect(await textOf(page, "#place")).toBe("Doubtful stretch 3 of 3");
  await press(page, "u");
  expect(await exported()).toBe(TALK.replaceAll("*", ""));
});

test("Tab leaves the editor after the last doubted word", async () => {
  const page = await openPage(reviewed(TALK), "page.html");
  await press(page, "e", "Tab", "Tab");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("commit");
});

test("half-typed text survives a closed tab, and a saved file carries the work to another browser", async () => {
  const cwd = reviewed(TALK);
  const first = await openPage(cwd, "page.html");
  await press(first, "e");
  await first.keyboard.type("Sha");
  const [context, url] = [first.context(), first.url()];
  await first.close();
  const second = await context.newPage();
  await second.goto(url);
  expect(await second.getByRole("textbox").inputValue()).toMatch(/^we met Sha and/);
  await press(second, "Enter");
  copyFileSync(await savedBy(second, "Save JSON"), join(cwd, "saved.json"));

  const elsewhere = await openPage(cwd, "page.html");
  expect(await elsewhere.locator("ins").count()).toBe(0);
  await elsewhere.setInputFiles("#saved-file", join(cwd, "talk.ctm"));
  await elsewhere.getByText("Nothing was changed").waitFor();
  await elsewhere.setInputFiles("#saved-file", join(cwd, "saved.json"));
  expect(await textOf(elsewhere, "#queue ins")).toBe("Sha");

  const training = sureword(["train", "--hyp", "talk.ctm", "--ref", "saved.json", "-o", "model.json"], { cwd });
  expect(training).toMatchObject({ status: 1, stderr: expect.stringContaining("review --sample") });
});

test("a larger sample goes on from a smaller one, in the same browser or from its file", async () => {
  const cwd = tempFolder({ "hyp.ctm": asCtm(madeUpRecordings({ recordings: 6, words: 20 })) });
  const sample = (minutes, name) => sureword(["review", "--sample", minutes, "--hyp", "hyp.ctm", "-o", name], { cwd });
  sample("0.01", "small.html");
  sample("10", "large.html");
  const page = await openPage(cwd, "small.html");
  await press(page, "e");
  await page.keyboard.insertText("hello ");
  await press(page, "Enter");
  const saved = await savedBy(page, "Save JSON");
  await page.goto(page.url().replace("small", "large"));
  expect(await textOf(page, "#place")).toBe("Sampled stretch 2 of 6");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.setInputFiles("#saved-file", saved);
  expect(await textOf(page, "#queue ins")).toMatch(/^hello/);
});

test("two tabs keep each other's edits and drafts, whatever their budgets", async () => {
  const cwd = reviewed(TALK.replace("goodbye*", "goodbye,*"));
  sureword(["review", "--hyp", "talk.ctm", "--budget", "0.04", "-o", "short.html"], { cwd });
  const first = await openPage(cwd, "page.html");
  const second = await first.context().newPage();
  await second.goto(first.url().replace("page.html", "short.html"));
  await press(first, "End", "e");
  await first.keyboard.insertText("by");
  await press(second, "a");
  await second.reload();
  expect(await second.getByRole("textbox").inputValue()).toBe("six seven eight by, for now all");
  await second.keyboard.insertText(" done");
  await press(second, "Enter");
  await first.getByRole("textbox").waitFor({ state: "hidden" });
  await first.locator("#queue ins", { hasText: "done" }).waitFor();
});

test("exports spell the text as the recogniser wrote it, with its punctuation and no space inside a word", async () => {
  const pieces = [" Our", " co", "-founder", " left."];
  const words = pieces.map((word, start) => ({ word, start, end: start + 1, probability: 0.9 - start / 10 }));
  const item = (type, content, confidence) => ({ type, alternatives: [{ content, confidence }] });
  const items = [item("pronunciation", "Yes", "0.5"), item("punctuation", ","), item("pronunciation", "sir", "1")];
  const cwd = tempFolder({
    "whisper.json": JSON.stringify({ segments: [{ start: 0, end: 4, text: pieces.join(""), words }] }),
    "aws.json": JSON.stringify({ results: { transcripts: [{ transcript: "Yes, sir" }], items } }),
  });
  sureword(["review", "--hyp", "whisper.json", "aws.json", "--budget", "1", "-o", "all"], { cwd });
  const page = await openPage(cwd, "all/pages/whisper.html");
  await press(page, "e");
  expect(await page.getByRole("textbox").inputValue()).toBe("Our co-founder left.");
  await press(page, "Enter");
  expect(read(await savedBy(page, "SRT"))).toBe("1\n00:00:00,000 --> 00:00:04,000\nOur co-founder left.\n\n");
  await page.goto(page.url().replace("whisper.html", "aws.html"));
  expect(read(await savedBy(page, "Text"))).toBe("Yes, sir\n");
});

test("hostile words stay text in the page, its exports and CSV", async () => {
  const words = ["</script>", "<img/src=x/onerror=alert(1)>", "=1+1", "<!--"];
  const cwd = reviewed(`say ${words.map((word) => `${word}*`).join(" ")} now`);
  const page = await openPage(cwd, "page.html");
  expect(await page.locator("#stretch mark").allTextContents()).toEqual(words);
  await press(page, "e", "End");
  await page.keyboard.insertText(" <img src=x onerror=alert(2)>");
  await press(page, "Enter", "t");
  await page.reload();
  expect(await textOf(page, "#stretch")).toBe(`say ${words.join(" ")} now <img src=x onerror=alert(2)>`);
  expect(await page.locator("img").count()).toBe(0);
  expect(read(await savedBy(page, "WebVTT"))).toContain("say &lt;/script&gt; &lt;img/src");
  expect(sureword(["score", "--hyp", "talk.ctm", "--format", "csv"], { cwd }).stdout).toMatch(/,"?'=1\+1/);
});

test("audio plays from a linked file, and from one picked in the page", async () => {
  const text = "press one*";
  const linked = await openPage(reviewed(text, "--audio", AUDIO, "--link-audio"), "page.html");
  expect((await listen(linked)).to).toBeGreaterThan(0.9);
  const bare = await openPage(reviewed(text), "page.html");
  await press(bare, "Space");
  await bare.getByText("There is no audio yet").waitFor();
  await bare.setInputFiles("#audio-files", AUDIO);
  expect((await listen(bare)).to).toBeGreaterThan(0.9);
});

test("a screen reader finds every control named, and keeps its place in the list through an edit", async () => {
  const page = await openPage(reviewed(TALK), "page.html", { viewport: { width: 360, height: 700 } });
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(
    /- (button|listbox|option|checkbox|combobox|progressbar)(:| \[|$)/m,
  );
  await press(page, "q", "ArrowDown", "e", "Escape");
  const list = page.getByRole("listbox", { name: "Queue" });
  expect(await list.evaluate((element) => element === document.activeElement)).toBe(true);
  expect(await list.getByRole("option", { selected: true }).innerText()).toContain("then shore left");
  expect(await textOf(page, "[aria-live]")).toMatch(/^Doubtful stretch 2 of 3/);
  expect(await page.locator("body").innerText()).not.toMatch(/expected errors|%/i);
  expect(await widerThanScreen(page)).toBe(false);
});

test("the end of a three-hour transcript is one key away", async () => {
  const words = Array.from({ length: 21_600 }, (_, index) => (index % 20 === 0 ? `doubt${index}*` : `word${index}`));
  const page = await openPage(reviewed(words.join(" ")), "page.html");
  await press(page, "t", "End");
  const isInView = (row) =>
    new Promise((done) => {
      const look = () => new IntersectionObserver(([entry]) => done(entry.intersectionRatio > 0.9)).observe(row);
      setTimeout(look, 200);
    });
  expect(await textOf(page, "#stretch")).toMatch(/word21599$/);
  expect(await page.locator("#transcript [aria-selected]").evaluate(isInView)).toBe(true);
});
