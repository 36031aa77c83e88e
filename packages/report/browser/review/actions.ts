import { counted } from "../../src/wording.js";
import { byId } from "../dom.js";
import { openEditor, setEditing } from "./card.js";
import { correction, repeatCorrection } from "./correction.js";
import { applyPatch, type Verdict, verdictEntry, verdictOn } from "./edits.js";
import {
  change,
  draw,
  listOf,
  moveTo,
  nextOpen,
  play,
  redrawRows,
  type Session,
  store,
  stretchAtHand,
  tell,
} from "./session.js";

function advance(session: Session, done: string): void {
  const index = session.cursor[session.view];
  const next = nextOpen(session, index + 1);
  tell(next >= 0 ? done : `${done} That was the last one: save or export your work.`);
  moveTo(session, next >= 0 ? next : index, next >= 0);
}

function decide(session: Session, verdict: Verdict): void {
  const stretch = stretchAtHand(session);
  if (!stretch) return;
  // A stretch that was corrected stays so: only undo takes that back.
  if (verdictOn(session.work.entries, stretch) !== "edited") change(session, [[verdictEntry(stretch), verdict]]);
  advance(session, verdict === "skipped" ? "Skipped." : "Accepted.");
}

export function keepDraft(session: Session): void {
  const stretch = stretchAtHand(session);
  session.work.draft = stretch && { stretch: verdictEntry(stretch), text: byId<HTMLTextAreaElement>("editor").value };
  store(session);
}

function edit(session: Session, draft?: string): void {
  const stretch = stretchAtHand(session);
  if (!stretch) return;
  openEditor(session.data, session.work.entries, stretch, draft);
  keepDraft(session);
}

/** Opens the editor again on text that was being typed when the page closed. */
export function resumeDraft(session: Session): void {
  const { draft } = session.work;
  if (!draft) return;
  const view = draft.stretch.startsWith("line") ? "transcript" : "queue";
  const index = listOf(session, view).stretches.findIndex((stretch) => verdictEntry(stretch) === draft.stretch);
  session.work.draft = undefined;
  if (index < 0) return;
  session.view = view;
  moveTo(session, index, false);
  edit(session, draft.text);
}

function closeEditor(session: Session): void {
  session.work.draft = undefined;
  store(session);
  setEditing(false);
  byId("card").focus({ preventScroll: true });
}

function commit(session: Session, withRepeats: boolean): void {
  const stretch = stretchAtHand(session);
  if (!stretch) return;
  closeEditor(session);
  change(session, correction(session.data, stretch, byId<HTMLTextAreaElement>("editor").value));
  const { patch, places } = withRepeats
    ? repeatCorrection(session.data, session.work.entries, stretch)
    : { patch: [], places: 0 };
  if (places > 0) change(session, patch, true);
  advance(session, withRepeats ? `Saved, and fixed in ${counted(places, "other place")}.` : "Saved.");
}

function undo(session: Session): void {
  const last = session.work.history.pop();
  tell(last ? "Undone." : "There is nothing to undo.");
  if (!last) return;
  applyPatch(session.work.entries, last.patch);
  store(session);
  redrawRows(session, last.patch);
  session.view = last.view;
  moveTo(session, last.index, false);
}

function show(session: Session, view: Session["view"]): void {
  const from = stretchAtHand(session);
  if (view === "transcript" && session.view === "queue" && from) {
    const holds = ({ recording, to }: typeof from): boolean => recording === from.recording && to > from.from;
    session.cursor.transcript = Math.max(0, listOf(session, view).stretches.findIndex(holds));
  }
  session.view = view;
  draw(session);
  listOf(session).element.focus({ preventScroll: true });
}

export type Actions = Readonly<Record<string, () => void>>;

/** What the user can do with the stretch at hand, by the id of the button that does it. */
export function decidingActions(session: Session): Actions {
  const step = (by: number) => (): void => moveTo(session, session.cursor[session.view] + by, true);
  return {
    play: () => (session.player.isPlaying() ? session.player.stop() : play(session)),
    accept: () => decide(session, "accepted"),
    skip: () => decide(session, "skipped"),
    edit: () => edit(session),
    undo: () => undo(session),
    next: step(1),
    previous: step(-1),
    first: step(Number.NEGATIVE_INFINITY),
    last: step(Number.POSITIVE_INFINITY),
    "show-queue": () => show(session, "queue"),
    "show-transcript": () => show(session, "transcript"),
  };
}

export function editingActions(session: Session): Actions {
  return {
    commit: () => commit(session, false),
    "commit-all": () => commit(session, stretchAtHand(session)?.repeatedWord !== undefined),
    replay: () => play(session),
    cancel: () => closeEditor(session),
  };
}
