import { type JudgedRecording, recordingNames } from "@sureword/pipeline";
import type { Alignment } from "@sureword/transcripts";
import stringWidth from "string-width";
import { lineWidth, printable } from "./layout.js";

/** For each `Step`. O and P are optional words left out of the hypothesis and of the reference. */
const LETTERS = "CSDIOP";
const HEADS = ["REF  ", "HYP  ", "     "];

export function alignmentJson(judged: readonly JudgedRecording[]): object[] {
  return judged.map(({ recording: { id, channel }, judgement: { alignment } }) => {
    const texts = (column: Int32Array): (string | null)[] => Array.from(column, (at) => alignment.tokens[at] ?? null);
    const steps = Array.from(alignment.steps, (step) => LETTERS[step]).join("");
    return {
      id,
      channel,
      steps,
      reference: texts(alignment.referenceToken),
      hypothesis: texts(alignment.hypothesisToken),
    };
  });
}

/** Three lines at a time: the reference, the hypothesis, and a letter under each error. */
function blocksOf({ steps, referenceToken, hypothesisToken, tokens }: Alignment): string[] {
  const texts = tokens.map(printable);
  const widths = texts.map((text) => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text)));
  const blocks: string[] = [];
  let lines = [...HEADS];
  let used = 0;
  const finish = (): void => {
    blocks.push(
      lines
        .map((line) => `${line.trimEnd()}\n`)
        .join("")
        .replace(/\n\n$/, "\n"),
    );
    lines = [...HEADS];
    used = 0;
  };
  const room = lineWidth() - HEADS[0].length;
  steps.forEach((step, at) => {
    const pair = [referenceToken[at], hypothesisToken[at]];
    const width = Math.max(1, ...pair.map((token) => widths[token] ?? 0));
    if (used > 0 && used + width > room) finish();
    pair.forEach((token, line) => {
      lines[line] += token < 0 ? `${"*".repeat(width)} ` : texts[token] + " ".repeat(width + 1 - widths[token]);
    });
    lines[2] += LETTERS[step].replace("C", "").padEnd(width + 1);
    used += width + 1;
  });
  finish();
  return blocks;
}

export function alignmentText(judged: readonly JudgedRecording[]): string[] {
  return recordingNames(judged).map(
    (name, index) => `${printable(name)}\n${blocksOf(judged[index].judgement.alignment).join("\n")}`,
  );
}
