import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@sureword/core";
import { expect, it } from "vitest";
import { sureword, tempFolder } from "../../../test/support/cli.js";

const random = seededRandom(3);
const rows = Array.from({ length: 600 }, (_, row) => {
  const [posterior, fluency] = [random(), random()];
  const correct = random() < 0.2 + 0.5 * posterior + 0.3 * fluency;
  return `talk${Math.floor(row / 50)},${posterior.toFixed(3)},${(-5 + 5 * fluency).toFixed(2)},${Number(correct)}\n`;
}).join("");

const cwd = tempFolder({
  "clean.csv": `id,wp,lm,correct\n${rows}`,
  "saved.csv": `\uFEFFScores, 2 March;;;\r\n;;;\r\nID;WP;Lm;Correct\r\n${rows
    .replaceAll(",", ";")
    .replaceAll(".", ",")
    .replace(/1$/gm, "TRUE")
    .replace(/0$/gm, "FALSE\n;;;")
    .replaceAll("\n", "\r\n")}`,
});

it("trains the same model from a table as a European spreadsheet saves it", () => {
  const [clean, saved] = ["clean", "saved"].map((name) => {
    expect(sureword(["train", "--table", `${name}.csv`, "-o", `${name}.json`], { cwd }).status).toBe(0);
    return readFileSync(join(cwd, `${name}.json`), "utf8");
  });
  expect(saved).toBe(clean);
});
