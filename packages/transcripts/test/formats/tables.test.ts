import { makeSource, wordTexts } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { readTable, textCell } from "../../src/index.js";
import { keeping, open, scoring } from "./reading.js";
import { TABLE, TEXT_TSV, WORD_CSV } from "./text-samples.js";

const table = (content: string, label?: string) => readTable(makeSource("t.csv", content), { label, needLabels: true });
const contents = (content: string, label?: string) =>
  table(content, label).map(({ id, words, scores, labels = [] }) => ({
    id,
    words: wordTexts(words),
    scores: Array.from(scores, ([name, values]) => [name, ...values]),
    labels: [...labels],
  }));
const european = (csv: string) => csv.replaceAll(",", ";").replaceAll(".", ",");

describe("a table of measures", () => {
  it.each([
    ["as it is", TABLE],
    ["with semicolons and decimal commas", european(TABLE)],
    ["with tabs", TABLE.replaceAll(",", "\t")],
    ["under a title", `Scores, 2 March\n\n${TABLE}`],
    ["under a title that a spreadsheet padded", `Word;;;;\n;;;;\n${european(TABLE)}`],
    ["under Excel's hint", `sep=;\n${european(TABLE)}`],
    ["with blank rows", TABLE.replaceAll("\n", "\n,,,,\n\n")],
    ["with a header in capitals", TABLE.replace(/.*/, (header) => header.toUpperCase())],
    ["with TRUE and FALSE", TABLE.replace(/1$/gm, "TRUE").replace(/0$/gm, "false")],
    ["with CRLF and a byte-order mark", `\uFEFF${TABLE.replaceAll("\n", "\r\n")}`],
    ["with quotes and spaces", TABLE.replace(/[^,\n]+/g, '" $& "')],
    ["with pandas' row numbers", TABLE.replace(/^(?=.)/gm, (_, at) => (at ? `${at},` : ","))],
    ["with a column of notes", TABLE.replaceAll("\n", ",note\n")],
    ["with true minus signs", TABLE.replaceAll("-", "−")],
    ["with NA for a missing value", TABLE.replace(",,", ",NA,")],
  ])("is read %s", (_, content) => {
    expect(contents(content)).toEqual([
      {
        id: "a",
        words: ["one", "two"],
        scores: [
          ["wp", 0.9, 0.25],
          ["lm", -1.5, Number.NaN],
        ],
        labels: [1, 0],
      },
      {
        id: "b",
        words: ["three"],
        scores: [
          ["wp", 0.5],
          ["lm", -3],
        ],
        labels: [1],
      },
    ]);
  });

  it("needs nothing but a measure and labels, under any name", () => {
    expect(contents("WP;Good\n0,5;1\n0,75;\n", "good")).toMatchObject([
      { id: "t", scores: [["wp", 0.5, 0.75]], labels: [1, 2] },
    ]);
  });

  it("gives speaker and part to the recording, and not to the measures", () => {
    const [{ speaker, part, scores }] = table("id,speaker,part,correct,other:x\na,7,dev,1,0.5\n");
    expect([speaker, part, ...scores.keys()]).toEqual(["7", "dev", "other:x"]);
  });

  it("never lets two parts share a recording", () => {
    expect(table("part,correct,wp\ntrain,1,0.5\ntest,1,0.5\n").map(({ part }) => part)).toEqual(["train", "test"]);
    expect(() => table("id,part,correct,wp\na,train,1,0.5\na,test,1,0.5\n")).toThrow(/t.csv:3: expected one part/);
  });

  it.each([
    [TABLE.replace("correct", "ok"), /expected labels in a column "correct".*--label/],
    [TABLE.replace("0.25", "high"), /t.csv:3: expected a number in the column "wp", got "high"/],
    [TABLE.replace("0.9", "high"), /t.csv:2: expected a number in the column "wp", got "high"/],
    [TABLE.replace("0.25", '"1,250"'), /t.csv:3: expected the decimal mark "."/],
    [TABLE.replace("0.25", "0,25"), /t.csv:3: expected 5 cells.*decimal commas/],
    [TABLE.replace(",0\n", ",2\n"), /t.csv:3: expected 1 or 0/],
    [TABLE.replace(/-([\d.]+)/g, "($1)"), /t.csv:2: expected a number in the column "lm"/],
    [TABLE.replace("lm", "WP"), /t.csv:1: the column "wp" is named twice/],
    [TABLE.replace("two", '"two'), /t.csv:3: a cell opens with "/],
    ["id,correct\na,1\n", /at least one column of numbers/],
  ])("is refused with its cause (%#)", (content, message) => {
    expect(() => table(content)).toThrow(message);
  });
});

describe("CSV as a transcript", () => {
  it("has a word a row, and keeps a formula as text", () => {
    expect(open(WORD_CSV)).toMatchObject({
      format: "csv",
      words: ["hello", "wor,ld", "=1+1"],
      confidences: [0.9, 0.25, Number.NaN],
    });
    expect(["=1+1", "a,b", 'say "x"'].map(textCell)).toEqual(["'=1+1", '"a,b"', '"say ""x"""']);
  });

  it("or a text a row, with Whisper's milliseconds", () => {
    expect(open(TEXT_TSV).recordings[0].segments).toMatchObject([
      { start: 0.5, end: 2, to: 2 },
      { start: 2, end: 3 },
    ]);
    expect(open("path\tsentence\na.mp3\tHello, you\n").recordings).toMatchObject([
      { id: "a.mp3", words: { length: 2 } },
    ]);
  });

  it("takes quotation marks in Whisper's TSV for text", () => {
    expect(open(TEXT_TSV.replace("hello", '"hello,"')).words).toEqual(['"hello,"', "world", "again"]);
  });

  it("is never taken for prose", () => {
    expect(open("word,p,q,correct\nyes,1,1,1\n").words).toEqual(["yes"]);
  });

  it("is written back in its own separator, decimal mark and line ending", () => {
    expect(open("Word;Start;Note\r\nyes;0,5;x\r\n").writeBack(scoring(() => 0.25))).toBe(
      "Word;Start;Note;confidence\r\nyes;0,5;x;0,25\r\n",
    );
    expect(open(WORD_CSV).writeBack(keeping((text) => text !== "hello"))).toBe(WORD_CSV.replace(/^a,hello.*\n/m, ""));
    expect(open(TEXT_TSV).writeBack(keeping((text) => text === "world"))).toBe("start\tend\ttext\n500\t2000\tworld\n");
  });
});

it.each([
  ["id,word,confidence\na,one,0.5\na,two,0.25\nTotal,,0.75\n", ["one", "two"]],
  ["word;confidence\none;0,5\ntwo;0,25\nTotal;0,75\n;\n", ["one", "two"]],
  ["word,confidence\none,0.5\nin,0.25\ntotal,0.9\n", ["one", "in", "total"]],
  ["id,word,confidence\na,one,0.5\ntotal,sum,0.5\n", ["one", "sum"]],
])("tells a row of totals from a word in %j", (text, words) => {
  expect(open(text).words).toEqual(words);
});
