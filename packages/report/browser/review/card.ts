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
    stretch.kind === "doubt" && errors !== undefined && `${errors.toFixed(1)} errors expected here`,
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
  byId("stretch").replaceChildren(stretch ? stretchNodes(data, entries, stretch) : "No word was flagged.");
  byId("why").textContent = stretch ? reasons(data, stretch) : "The full transcript can still be heard and edited.";
  if (!stretch) return place;
  const { recording, context, flagged, kind } = stretch;
  const doubted = kind === "doubt" ? flagged.map((word) => textAt(data, entries, recording, word)) : [];
  const text = textBetween(data, entries, recording, context.from, context.to);
  const sentences = [place, verdict, text, doubted.length > 0 && `In doubt: ${doubted.join(", ")}`, stretch.reason];
  return sentences.filter(Boolean).join(". ");
}

export function setEditing(isEditing: boolean): void {
  for (const id of ["editor", "editing"]) byId(id).hidden = !isEditing;
  for (const id of ["stretch", "deciding"]) byId(id).hidden = isEditing;
}

/** Opens the editor with the first run of doubted words selected, so that typing replaces it. */
export function openEditor(data: PageData, entries: Entries, stretch: PageStretch, draft?: string): void {
  const { recording, context, from, flagged, kind } = stretch;
  const editor = byId<HTMLTextAreaElement>("editor");
  const upTo = (word: number): number => textBetween(data, entries, recording, context.from, word).length;
  let to = from;
  while (kind !== "sample" && flagged.includes(to)) to++;
  editor.value = draft ?? textBetween(data, entries, recording, context.from, context.to);
  byId("commit-all").hidden = stretch.repeatedWord === undefined;
  setEditing(true);
  editor.focus();
  const start = upTo(from) + (upTo(from) > 0 ? 1 : 0);
  if (draft !== undefined) editor.setSelectionRange(draft.length, draft.length);
  else if (kind === "gap") {
    editor.setRangeText(" ", start, start);
    editor.setSelectionRange(start, start);
  } else editor.setSelectionRange(start, Math.max(start, upTo(to)));
}
