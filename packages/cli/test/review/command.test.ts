import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sureword, tempFolder } from "../../../../test/support/cli.js";
import { asWhisper, madeUpRecordings } from "../../../../test/support/corpus.js";

const WORDS = "one two three four five six seven eight nine ten".split(" ");
const ctm = (id: string, doubted: number[]) =>
  WORDS.map((word, index) => `${id} A ${index} 0.5 ${word} ${doubted.includes(index) ? 0.2 : 0.99}\n`).join("");

test("a folder gives an index, worst first, whose pages link to the audio of the same name", () => {
  const cwd = tempFolder({
    "in/calm.ctm": ctm("calm", [1]),
    "in/noisy.ctm": ctm("noisy", [1, 2, 8]),
    "my audio/NOISY.mp3": "sound",
  });
  const { stderr } = sureword(["review", "--hyp", "in", "--audio", "my audio", "-o", "review.html"], { cwd });
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  const links = [...read("review.html").matchAll(/<a href="(.*?)"/g)].map(([, url]) => url);
  expect(links).toEqual(["review-pages/noisy.html", "review-pages/calm.html"]);
  expect(read(links[0])).toContain('"url":"../my%20audio/NOISY.mp3"');
  expect(read(links[0])).not.toContain(cwd);
  expect(stderr).toContain('1 of 2 recordings, such as "calm"');
});

test("without word scores it ranks by segment scores, and says so", () => {
  const [made] = madeUpRecordings({ recordings: 1, words: 100 });
  for (const word of made.words.slice(40, 50)) word.confidence = 0.05;
  const cwd = tempFolder({ "talk.json": asWhisper(made, { wordScores: false }) });
  const { stdout, stderr } = sureword(["review", "--hyp", "talk.json", "--json"], { cwd });
  expect(JSON.parse(stdout).items).toMatchObject([{ from: 40, to: 50 }]);
  expect(stderr).toContain("ranked by the recogniser's segment scores");
});

test("plain text is ranked by where another recogniser differs, and refused by itself", () => {
  const cwd = tempFolder({ "talk.txt": WORDS.join(" "), "other/talk.txt": WORDS.with(4, "fine").join(" ") });
  const { stdout } = sureword(["review", "--hyp", "talk.txt", "--other", "b=other/talk.txt", "--json"], { cwd });
  expect(JSON.parse(stdout).items).toMatchObject([{ text: "five", start: null }]);
  const alone = sureword(["review", "--hyp", "talk.txt", "-o", "page.html"], { cwd });
  expect(alone).toMatchObject({ status: 1, stderr: expect.stringContaining("--other") });
  expect(existsSync(join(cwd, "page.html"))).toBe(false);
});

test("the page never replaces the audio", () => {
  const cwd = tempFolder({ "talk.ctm": ctm("talk", [1]), "talk.wav": "sound" });
  expect(sureword(["review", "--hyp", "talk.ctm", "--audio", "talk.wav", "-o", "talk.wav"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "talk.wav"), "utf8")).toBe("sound");
});
