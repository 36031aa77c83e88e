import { join } from "node:path";
import { confidenceCurves } from "@sureword/eval";
import { doubtQueue, modelText } from "@sureword/pipeline";
import { htmlReport } from "@sureword/report";
import { writeWords } from "@sureword/transcripts";
import type { Content } from "../../io/output.js";
import { reviewPages } from "../review/pages.js";
import { DEMO_FOLDER, type DemoRun } from "./experiment.js";
import { setting } from "./story.js";

/** The one prompt whose sound ships. */
const PROMPT = "vm-options";

function report(run: DemoRun): Promise<string> {
  const { scorer, unseen, scored, own, ours, correct } = run;
  const curves = [
    { name: "Sureword", curves: confidenceCurves(ours, correct) },
    { name: "The recogniser", curves: confidenceCurves(own, correct) },
  ];
  const transcripts = scored.map((one, index) => ({ ...one, labels: unseen[index].labels }));
  const findings = [[...setting(run), "The curves and the transcript below are of those."].join(" ")];
  return htmlReport({ findings, curves, scorer, transcripts });
}

function review({ registry, scored }: DemoRun): Iterable<[string, Content]> {
  const heard = scored.filter(({ recording }) => recording.id === PROMPT);
  const queue = doubtQueue(
    heard.map(({ recording }) => recording),
    { confidence: heard.map(({ confidence }) => confidence), registry, budget: 0.2 },
  );
  return reviewPages(queue, { output: "review.html", audio: join(DEMO_FOLDER, `${PROMPT}.wav`) });
}

/** Each file that the demo makes, by name. */
export async function demoFiles(run: DemoRun): Promise<[string, Content][]> {
  return [
    ["model.json", modelText(run.scorer.model)],
    ["scored.ctm", writeWords("ctm", run.scored)],
    ["scored.csv", writeWords("csv", run.scored)],
    ["report.html", await report(run)],
    ...review(run),
  ];
}
