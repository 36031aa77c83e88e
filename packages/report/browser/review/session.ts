import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { byId } from "../dom.js";
import { followSpeech, showCard } from "./card.js";
import { setEditing } from "./editor.js";
import { applyPatch, type Patch, verdictEntry, verdictOn } from "./edits.js";
import { createList, type List, transcriptLines } from "./list.js";
import { createPlayer, type Player } from "./player.js";
import { showProgress } from "./progress.js";
import { recordingKeys } from "./saving.js";
import { type StorageKeys, storageKeys, storeDraft, storedWork, storeEntries, type Work } from "./storage.js";

type View = "queue" | "transcript";

/** The state of the open page. */
export interface Session {
  readonly data: PageData;
  readonly keys: StorageKeys;
  /** The recordings whose latest entries the browser has yet to take. */
  readonly unstored: Set<number>;
  readonly player: Player;
  readonly lists: Partial<Record<View, List>>;
  readonly cursor: Record<View, number>;
  view: View;
  work: Work;
  /** Set while there is work that neither the browser nor a file holds. */
  isAtRisk: boolean;
  /** Where the focus returns after an edit. A screen reader passes single keys on only while it is in a list. */
  returnsToList?: boolean;
}

export function tell(message: string): void {
  byId("status").textContent = message;
}

export function listOf(session: Session, view: View = session.view): List {
  const { data, lists, work } = session;
  // The transcript's rows are made when first asked for, so that a long recording opens at once.
  lists[view] ??= createList(
    view,
    data,
    work.entries,
    view === "queue" ? data.items : transcriptLines(data),
    (index) => {
      if (!session.work.draft) moveTo(session, index, true);
    },
  );
  return lists[view];
}

export function stretchAtHand(session: Session): PageStretch | undefined {
  return listOf(session).stretches[session.cursor[session.view]];
}

export function draw(session: Session): void {
  const { data, work, view, cursor, player } = session;
  const list = listOf(session);
  for (const name of ["queue", "transcript"]) {
    byId(name).hidden = name !== view;
    byId(`show-${name}`).setAttribute("aria-pressed", String(name === view));
  }
  byId("spoken").textContent = showCard(data, work.entries, list.stretches, cursor[view]);
  byId("audio-name").textContent = player.fileName(stretchAtHand(session)?.recording ?? 0) ?? "No audio yet";
  showProgress(data, work.entries);
  list.select(cursor[view]);
}

export function play(session: Session): void {
  const stretch = stretchAtHand(session);
  if (!stretch) return;
  const follow = (time?: number): void => followSpeech(session.data, stretch, time);
  session.player.play(stretch, follow).catch((error: Error) => tell(error.message));
}

export function moveTo(session: Session, index: number, mayPlay: boolean): void {
  session.cursor[session.view] = Math.max(0, Math.min(index, listOf(session).stretches.length - 1));
  session.player.stop();
  draw(session);
  if (mayPlay && session.player.hasPlayed() && byId<HTMLInputElement>("autoplay").checked) play(session);
}

/** Stores the draft, or what a patch has changed. */
export function store(session: Session, patch?: Patch): void {
  const { keys, work, unstored } = session;
  for (const [key] of patch ?? []) unstored.add(Number(key.split(" ")[1]));
  try {
    if (unstored.size > 0) storeEntries(keys, work, unstored);
    unstored.clear();
    if (!patch) storeDraft(keys, work);
    session.isAtRisk = false;
  } catch {
    session.isAtRisk = true;
  }
  const warning = "This browser is not keeping your edits. Use Save JSON before you close the page.";
  byId("alert").textContent = session.isAtRisk ? warning : "";
}

export function redrawRows(session: Session, patch?: Patch): void {
  for (const list of Object.values(session.lists)) list.refresh(session.work.entries, patch);
}

/** Makes a change that can be undone. With `joinLast`, one undo takes back this change and the one before. */
export function change(session: Session, patch: Patch, joinLast = false): void {
  const { work } = session;
  const stretch = stretchAtHand(session);
  const inverse = applyPatch(work.entries, patch);
  const earlier = joinLast ? (work.history.pop()?.patch ?? []) : [];
  work.history.push({ patch: [...inverse, ...earlier], stretch: stretch && verdictEntry(stretch) });
  store(session, patch);
  redrawRows(session, patch);
}

/** The first stretch from `index` on that has no verdict, going round to the start; -1 when there is none. */
export function nextOpen(session: Session, index: number): number {
  const { stretches } = listOf(session);
  const isOpen = (stretch: PageStretch): boolean => verdictOn(session.work.entries, stretch) === undefined;
  const later = stretches.findIndex((stretch, at) => at >= index && isOpen(stretch));
  return later >= 0 ? later : stretches.findIndex(isOpen);
}

/** Goes to a stretch of the queue or the transcript, by the key of its verdict. */
export function goTo(session: Session, key = ""): void {
  const view = key.startsWith("line") ? "transcript" : "queue";
  const index = listOf(session, view).stretches.findIndex((stretch) => verdictEntry(stretch) === key);
  if (index >= 0) session.view = view;
  moveTo(session, index >= 0 ? index : session.cursor[session.view], false);
}

function workSoFar(keys: StorageKeys): Work {
  try {
    return storedWork(keys);
  } catch {
    // The first change finds that storage is refused, and says so.
    return { entries: new Map(), history: [] };
  }
}

/** A draft from a page with another budget brings its stretch along. */
function withDraftedStretch(data: PageData, { draft }: Work): PageData {
  if (!draft || draft.stretch.kind === "line") return data;
  const isListed = data.items.some((item) => verdictEntry(item) === verdictEntry(draft.stretch));
  return isListed ? data : { ...data, items: [draft.stretch, ...data.items] };
}

export function openSession(data: PageData): Session {
  const keys = storageKeys(recordingKeys(data));
  const work = workSoFar(keys);
  const session: Session = {
    data: withDraftedStretch(data, work),
    keys,
    unstored: new Set(),
    player: createPlayer(data),
    lists: {},
    cursor: { queue: 0, transcript: 0 },
    view: "queue",
    work,
    isAtRisk: false,
  };
  session.cursor.queue = Math.max(0, nextOpen(session, 0));
  setEditing(false);
  return session;
}
