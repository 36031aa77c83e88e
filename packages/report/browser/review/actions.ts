import type { PageStretch } from "../../src/review/page-data.js";
import { count, counted } from "../../src/wording.js";
import { byId } from "../dom.js";
import { correction, repeatCorrection } from "./correction.js";
import { openEditor, selectNextDoubt, setEditing, typedText } from "./editor.js";
import { applyPatch, type Verdict, verdictEntry, verdictOn } from "./edits.js";
import {
  change,
  draw,
  goTo,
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
  const skipped =
    next >= 0
      ? 0
      : listOf(session).stretches.filter((stretch) => verdictOn(session.work.entries, stretch) === "skipped").length;
  const last = skipped > 0 ? `That was the last one, with ${count(skipped)} skipped.` : "That was the last one.";
  tell(next >= 0 ? done : `${done} ${last} Save or export your work.`);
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
  session.work.draft = stretch && { stretch, text: typedText() };
  store(session);
}

function edit(session: Session, draft?: string): void {
  const stretch = stretchAtHand(session);
  if (!stretch) return;
  session.returnsToList = document.activeElement === listOf(session).element;
  openEditor(session.data, session.work.entries, stretch, draft);
  keepDraft(session);
}

/** Opens the editor again on text that was being typed when the page closed. */
export function resumeDraft(session: Session): void {
  const { draft } = session.work;
  if (!draft) return;
  goTo(session, verdictEntry(draft.stretch));
  edit(session, draft.text);
}

function closeEditor(session: Session): void {
  session.work.draft = undefined;
  store(session);
  setEditing(false);
  (session.returnsToList ? listOf(session).element : byId("card")).focus({ preventScroll: true });
}

function commit(session: Session, withRepeats: boolean): void {
  const stretch = stretchAtHand(session);
  if (!stretch) return;
  closeEditor(session);
  change(session, correction(session.data, stretch, typedText()));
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
  store(session, last.patch);
  redrawRows(session, last.patch);
  goTo(session, last.stretch);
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

/** An action that gives false did nothing, and leaves its key to the browser. */
export type Actions = Readonly<Record<string, () => unknown>>;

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
    "next-doubt": () => selectNextDoubt(session.data, session.work.entries, stretchAtHand(session) as PageStretch),
    replay: () => play(session),
    cancel: () => closeEditor(session),
  };
}
