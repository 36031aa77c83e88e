import { setEditing, setTypedText } from "./editor.js";
import { verdictEntry } from "./edits.js";
import { draw, redrawRows, type Session } from "./session.js";
import { type Draft, storedWork } from "./storage.js";

/** An editor that is open on the same stretch follows along, or its stale text would later undo the other tab's. */
function followDraft({ work }: Session, { oldValue, newValue }: StorageEvent): void {
  const { stretch, text }: Draft = JSON.parse(newValue ?? oldValue ?? "{}");
  if (!work.draft || verdictEntry(stretch) !== verdictEntry(work.draft.stretch)) return;
  work.draft = newValue === null ? undefined : { stretch, text };
  if (work.draft) setTypedText(text);
  else setEditing(false);
}

/** Takes in what another tab does to the same recordings, which this one would otherwise overwrite. */
export function followOtherTabs(session: Session): void {
  const { keys } = session;
  const watched = new Set<string | null>([...keys.recordings, keys.history]);
  addEventListener("storage", (event) => {
    if (event.key === keys.draft) followDraft(session, event);
    // Work that the browser refused to keep is held nowhere else.
    if (!watched.has(event.key) || session.unstored.size > 0) return;
    session.work = { ...storedWork(keys), draft: session.work.draft };
    redrawRows(session);
    draw(session);
  });
}
