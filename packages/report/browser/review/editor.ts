import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { byId } from "../dom.js";
import { type Entries, textBetween } from "./edits.js";

/** A run of doubted words in the editor's first text. It is found from the end, which typing before it leaves in place. */
interface Doubted {
  readonly text: string;
  readonly fromEnd: number;
}

const field = (): HTMLTextAreaElement => byId<HTMLTextAreaElement>("editor");

export function typedText(): string {
  return field().value;
}

export function setTypedText(text: string): void {
  field().value = text;
}

export function setEditing(isEditing: boolean): void {
  for (const id of ["editor", "editing"]) byId(id).hidden = !isEditing;
  for (const id of ["stretch", "deciding"]) byId(id).hidden = isEditing;
}

function doubtedRuns(data: PageData, entries: Entries, { recording, context, flagged }: PageStretch): Doubted[] {
  const marked = new Set(data.order === "sample" ? [] : flagged);
  return [...marked]
    .filter((word) => !marked.has(word - 1))
    .map((from) => {
      let to = from;
      while (marked.has(to)) to++;
      const rest = textBetween(data, entries, recording, from, context.to);
      // The punctuation after a misheard word is mostly right, so typing leaves it.
      const text = textBetween(data, entries, recording, from, to).replace(
        /(?<=[\p{L}\p{N}])[.,;:?!…。、？！"”]+$/u,
        "",
      );
      return { text, fromEnd: rest.length };
    });
}

/** Selects the first doubted words after the caret, so that typing replaces them. False when there are none. */
export function selectNextDoubt(data: PageData, entries: Entries, stretch: PageStretch): boolean {
  const { value, selectionEnd } = field();
  for (const { text, fromEnd } of doubtedRuns(data, entries, stretch)) {
    const start = value.length - fromEnd;
    if (text === "" || start < selectionEnd || !value.startsWith(text, start)) continue;
    field().setSelectionRange(start, start + text.length);
    return true;
  }
  return false;
}

export function openEditor(data: PageData, entries: Entries, stretch: PageStretch, draft?: string): void {
  const { recording, context, from, kind } = stretch;
  const editor = field();
  editor.value = draft ?? textBetween(data, entries, recording, context.from, context.to);
  byId("commit-all").hidden = stretch.repeatedWord === undefined;
  byId("next-doubt").hidden = doubtedRuns(data, entries, stretch).length < 2;
  setEditing(true);
  editor.focus();
  if (draft !== undefined) editor.setSelectionRange(draft.length, draft.length);
  else if (kind === "gap") {
    const before = textBetween(data, entries, recording, context.from, from).length;
    editor.setRangeText(" ", before, before, "end");
  } else {
    editor.setSelectionRange(0, 0);
    selectNextDoubt(data, entries, stretch);
  }
}
