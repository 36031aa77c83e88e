// Makes packages/cli/demo from the folder that decode.sh filled, and from PocketSphinx's en-us.lm.bin as ARPA text.
// Usage: node scripts/demo-data/pack.mjs FOLDER LM.arpa.gz
import { execFileSync } from "node:child_process";
import { copyFileSync, createReadStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createGunzip, gzipSync } from "node:zlib";
import { pruneLattice } from "./prune.mjs";

const [folder, languageModel] = process.argv.slice(2);
if (!languageModel) throw new Error("usage: node scripts/demo-data/pack.mjs FOLDER LM.arpa.gz");
const demo = join(import.meta.dirname, "../../packages/cli/demo");
const WITH_AUDIO = "vm-options";
const DIGITS = "zero one two three four five six seven eight nine".split(" ");

const linesOf = (name) => readFileSync(join(folder, name), "utf8").trimEnd().split("\n");
const firstField = (line) => line.split(" ", 1)[0];

/** The texts hold notes in brackets, and write as digits and signs what the speaker reads out one by one. */
function spoken(text) {
  return text
    .replace(/\[.*?\]|\(.*?\)|\.\.\./g, " ")
    .replace("28.8", "twenty eight point eight")
    .replace("H.323", "H 323")
    .replace("www.asterisk.org", "w w w dot asterisk dot org")
    .replace(/\d/g, (digit) => ` ${DIGITS[digit]} `)
    .replaceAll("*", "star")
    .replaceAll("#", "pound")
    .replace(/\s+([,.?]?)/g, (_all, mark) => mark || " ")
    .trim();
}

/** The n-grams of the hypotheses, with the unigrams of their words. */
async function usedLanguageModel(sentences) {
  const wanted = new Set();
  for (const words of sentences) {
    const tokens = ["<s>", ...words, "</s>"];
    for (const first of tokens.keys())
      for (const order of [1, 2, 3]) wanted.add(tokens.slice(first, first + order).join(" "));
  }
  const sections = [];
  for await (const line of createInterface(createReadStream(languageModel).pipe(createGunzip()))) {
    if (line.endsWith("-grams:")) sections.push([]);
    else if (
      wanted.has(
        line
          .split(/\s+/, sections.length + 1)
          .slice(1)
          .join(" "),
      )
    )
      sections.at(-1).push(line);
  }
  const counts = sections.map((lines, index) => `ngram ${index + 1}=${lines.length}\n`);
  const bodies = sections.map((lines, index) => `\n\\${index + 1}-grams:\n${lines.join("\n")}\n`);
  return `\\data\\\n${counts.join("")}${bodies.join("")}\n\\end\\\n`;
}

const texts = new Map(
  linesOf("texts.txt").map((line) => [line.split(":")[0].replace("/", "-"), line.replace(/^.*?:/, "")]),
);
const hypotheses = new Map();
for (const line of linesOf("hyp.ctm")) {
  const [id, , , , word] = line.split(" ");
  hypotheses.set(id, [...(hypotheses.get(id) ?? []), word]);
}
const ids = [...hypotheses.keys()];
const hypsegs = new Map(linesOf("words.hypseg").map((line) => [firstField(line), line]));
const lattices = ids.map((id) =>
  pruneLattice(id, readFileSync(join(folder, "lattices", `${id}.slf`), "utf8"), hypsegs.get(id)),
);
// Every third prompt is for testing, and the one with audio is among them.
const partOf = (index) => (index % 3 === ids.indexOf(WITH_AUDIO) % 3 ? "test" : "train");

for (const name of ["hyp.ctm", "words.hypseg", "phones.hypseg"]) copyFileSync(join(folder, name), join(demo, name));
writeFileSync(join(demo, "ref.txt"), ids.map((id) => `${id} ${spoken(texts.get(id))}\n`).join(""));
writeFileSync(join(demo, "split.tsv"), ids.map((id, index) => `${id}\t${partOf(index)}\n`).join(""));
writeFileSync(join(demo, "lattices.slf.gz"), gzipSync(lattices.join(""), { level: 9 }));
writeFileSync(join(demo, "lm.arpa.gz"), gzipSync(await usedLanguageModel(hypotheses.values()), { level: 9 }));
const audio = `${WITH_AUDIO}.wav`;
execFileSync("ffmpeg", [
  "-loglevel",
  "error",
  "-y",
  "-i",
  join(folder, "wav", audio),
  "-ar",
  "8000",
  "-bitexact",
  join(demo, audio),
]);
