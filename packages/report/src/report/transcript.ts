import { barX, ruleX } from "@observablehq/plot";
import type { Scores } from "@sureword/core";
import type { Scorer } from "@sureword/pipeline";
import { Step } from "@sureword/transcripts";
import { type Content, type Html, html } from "../html.js";
import { clock, lastPathPart, percent } from "../wording.js";
import { BLUE, chart, figure, labelRoom, ORANGE, shortLabel } from "./chart.js";
import { type Passage, typicalExcerpt } from "./excerpt.js";
import type { ReportTranscript } from "./input.js";
import { UNJUDGED, WRONG } from "./labels.js";
import type { Section } from "./layout.js";

const EXPLAINED_WORDS = 10;
const MOST_PULLS = 8;

interface Place {
  readonly transcript: ReportTranscript;
  readonly word: number;
}

function textOf({ transcript, word }: Place): string {
  const { spellings, ids } = transcript.recording.words;
  return spellings[ids[word]];
}

/** What was really said, by the word that it is shown before: after a whole run of wrong words, or where it was left out. */
function reallySaid({ judgement, labels }: ReportTranscript): Map<number, string[]> {
  const said = new Map<number, string[]>();
  if (!judgement) return said;
  const { steps, hypothesisWord, referenceToken, tokens } = judgement.alignment;
  let next = 0;
  for (const [index, step] of steps.entries()) {
    next = Math.max(next, hypothesisWord[index] + 1);
    while (labels[next] === WRONG && (step === Step.deletion || labels[hypothesisWord[index]] === WRONG)) next++;
    if (referenceToken[index] < 0 || step === Step.skippedReference) continue;
    if (step !== Step.deletion && labels[hypothesisWord[index]] !== WRONG) continue;
    const run = said.get(next) ?? [];
    run.push(tokens[referenceToken[index]]);
    said.set(next, run);
  }
  return said;
}

/** The square root spreads the small doubts, where most words are. */
function shade(confidence: number): Html | undefined {
  const isProbability = confidence >= 0 && confidence <= 1;
  return isProbability
    ? html` style="--shade:${Math.round(100 * Math.sqrt(1 - confidence))}%" title="Confidence ${percent(confidence, 0)}"`
    : undefined;
}

function passageHtml({ transcript, from, to }: Passage, explained: readonly Place[]): Html {
  const { recording, confidence, labels } = transcript;
  const said = reallySaid(transcript);
  const saidBefore = (word: number): Content => said.has(word) && html`<ins>${said.get(word)?.join(" ")}</ins> `;
  const words = Array.from({ length: to - from }, (_, offset) => {
    const word = from + offset;
    const isWrong = labels[word] === WRONG;
    const text = textOf({ transcript, word });
    const shown = isWrong ? html`<del>${text}</del>` : labels[word] === UNJUDGED ? html`<i>${text}</i>` : text;
    const why = explained.findIndex((place) => place.transcript === transcript && place.word === word);
    const shaded =
      why < 0
        ? html`<span class="word"${shade(confidence[word])}>${shown}</span>`
        : html`<button type="button" class="word" aria-controls="why-${why}" aria-expanded="${String(why === 0)}"${shade(confidence[word])}>${shown}</button>`;
    return html`${shaded} ${saidBefore(word + 1)}`;
  });
  const start = recording.words.start[from];
  return html`<p class="quiet">${lastPathPart(recording.id)}${start >= 1 && ` · ${clock(start)}`}</p>
<p class="passage" dir="auto">${from === 0 && saidBefore(0)}${words}</p>`;
}

function pulls({ transcript, word }: Place, { names, columns }: Scores): Html {
  const rows = names
    .map((name, input) => ({ name, value: columns[input][word] }))
    .sort((first, second) => Math.abs(second.value) - Math.abs(first.value))
    .slice(0, MOST_PULLS)
    .sort((first, second) => first.value - second.value);
  const svg = chart(rows.map(({ name, value }) => `${name} ${value.toFixed(2)}`).join(", "), {
    height: 52 + rows.length * 22,
    marginTop: 8,
    marginLeft: labelRoom(rows.map(({ name }) => name)),
    x: { label: "← lowers · raises →", labelAnchor: "center", labelArrow: "none", ticks: 4, grid: true, nice: true },
    y: { domain: rows.map(({ name }) => name), tickFormat: shortLabel, tickSize: 0, label: null, padding: 0.25 },
    color: { type: "identity" },
    marks: [
      barX(rows, { x: "value", y: "name", fill: ({ value }: { value: number }) => (value < 0 ? ORANGE : BLUE) }),
      ruleX([0]),
    ],
  });
  const truth = ["was wrong", "was right", "is not judged"][transcript.labels[word]];
  const caption = `The model gives this word ${percent(transcript.confidence[word], 0)}, and it ${truth}. Choose any outlined word to see its measures.`;
  return figure(`What pulled “${textOf({ transcript, word })}” down`, caption, svg);
}

export function transcriptSection(transcripts: readonly ReportTranscript[], scorer?: Scorer): Section[] {
  const passages = typicalExcerpt(transcripts);
  if (passages.length === 0) return [];
  const contributions = new Map(
    passages.map(({ transcript }) => [
      transcript,
      transcript.measures && scorer?.contributions({ ...transcript, measures: transcript.measures }),
    ]),
  );
  const explained = passages
    .filter(({ transcript }) => contributions.get(transcript))
    .flatMap(({ transcript, from, to }) =>
      Array.from({ length: to - from }, (_, offset) => ({ transcript, word: from + offset })),
    )
    .sort((first, second) => first.transcript.confidence[first.word] - second.transcript.confidence[second.word])
    .slice(0, EXPLAINED_WORDS);
  const reasons = explained.map(
    (place, index) =>
      html`<div id="why-${index}"${index > 0 && " hidden"}>${pulls(place, contributions.get(place.transcript) as Scores)}</div>`,
  );
  const hasConfidence = passages.some(({ transcript }) =>
    transcript.confidence.some((value) => value >= 0 && value <= 1),
  );
  const scale = [0.99, 0.9, 0.6, 0.2].map(
    (level) => html`<span class="word"${shade(level)}>${percent(level, 0)}</span> `,
  );
  const content = html`<p class="quiet">Its share of errors is typical of the whole. ${hasConfidence && html`Confidence: ${scale}·`}
<del>wrong</del>${passages[0].transcript.judgement && html` <ins>really said</ins>`} · <i>not judged</i></p>
<div class="excerpt"><div>${passages.map((passage) => passageHtml(passage, explained))}</div>${reasons.length > 0 && html`<div aria-live="polite">${reasons}</div>`}</div>`;
  return [{ title: "A stretch of transcript", content }];
}
