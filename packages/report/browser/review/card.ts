import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { count } from "../../src/wording.js";
import { byId } from "../dom.js";
import { repeatsOf } from "./correction.js";
import { type Entries, textAt, textBetween, verdictOn } from "./edits.js";
import { KIND_NAMES, stretchNodes, whereabouts } from "./stretch-view.js";

function reasons(data: PageData, stretch: PageStretch): string {
  const { doubt } = data.recordings[stretch.recording];
  const errors = doubt && stretch.flagged.reduce((sum, word) => sum + doubt[word], 0);
  const repeats = repeatsOf(data, stretch);
  const sentences = [
    stretch.reason,
    stretch.kind === "doubt" && errors !== undefined && `About ${errors.toFixed(1)} errors are expected here`,
    repeats.length > 0 && `“${stretch.repeatedWord}” is doubted in ${repeats.length} stretches, which one edit can fix`,
    stretch.start === null && "The transcript has no times, so the audio plays from its start",
  ];
  return sentences.flatMap((sentence) => (sentence ? [`${sentence}.`] : [])).join(" ");
}

/** Shows the stretch at hand, and gives the sentence that a screen reader says for it. */
export function showCard(data: PageData, entries: Entries, stretches: readonly PageStretch[], index: number): string {
  const stretch = stretches[index] as PageStretch | undefined;
  const verdict = stretch && verdictOn(entries, stretch);
  const place = stretch
    ? `${KIND_NAMES[stretch.kind]} ${count(index + 1)} of ${count(stretches.length)}`
    : "Nothing to check";
  byId("place").textContent = place;
  byId("when").textContent = stretch ? whereabouts(data, stretch) : "";
  Object.assign(byId("state"), { textContent: verdict ?? "", className: `tag ${verdict ?? ""}` });
  byId("stretch").replaceChildren(...(stretch ? stretchNodes(data, entries, stretch, true) : ["No word was flagged."]));
  byId("why").textContent = stretch ? reasons(data, stretch) : "The full transcript can still be heard and edited.";
  if (!stretch) return place;
  const { recording, context, flagged, kind } = stretch;
  const doubted = kind === "doubt" ? flagged.map((word) => textAt(data, entries, recording, word)) : [];
  const text = textBetween(data, entries, recording, context.from, context.to);
  const sentences = [place, verdict, text, doubted.length > 0 && `In doubt: ${doubted.join(", ")}`, stretch.reason];
  return sentences.filter(Boolean).join(". ");
}

/** Marks the word that is being spoken at a time of the recording, or with no time, none. */
export function followSpeech(data: PageData, { recording, context }: PageStretch, time = Number.NaN): void {
  const { start, end } = data.recordings[recording];
  for (const [offset, word] of byId("stretch").querySelectorAll(".word").entries()) {
    const [from, to] = [start[context.from + offset], end[context.from + offset]];
    word.classList.toggle("sounding", from !== null && to !== null && from <= time && time < to);
  }
}
