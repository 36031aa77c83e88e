import { counted, lastPathPart } from "../../src/wording.js";
import { byId, download } from "../dom.js";
import type { Actions } from "./actions.js";
import { plainText, subRip, webVtt } from "./captions.js";
import { exportJson, mergeWork, readSaved } from "./saving.js";
import { change, draw, moveTo, nextOpen, type Session, stretchAtHand, tell } from "./session.js";

function save(name: string, type: string, content: () => string): void {
  try {
    download(name, type, content());
    tell(`Saved ${name}.`);
  } catch (error) {
    tell((error as Error).message);
  }
}

function onPicked(id: string, use: (files: File[]) => void | Promise<void>): () => void {
  const input = byId<HTMLInputElement>(id);
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])];
    // Otherwise picking the same file again would be no change.
    input.value = "";
    try {
      if (files.length > 0) await use(files);
    } catch (error) {
      tell((error as Error).message);
    }
  });
  return () => input.click();
}

async function load(session: Session, file: File): Promise<void> {
  const { entries, others } = readSaved(await file.text(), session.keys.recordings);
  // The open editor's text would be saved over the loaded corrections.
  if (session.work.draft) throw new Error("Save or cancel your edit first. Nothing was changed.");
  const { patch, replaced } = mergeWork(session.work.entries, entries);
  change(session, patch);
  moveTo(session, nextOpen(session, 0), false);
  // The next Enter should accept, and not open the picker again.
  byId("card").focus({ preventScroll: true });
  const sentences = [
    `Loaded ${file.name}.`,
    replaced > 0 && `It replaced ${counted(replaced, "correction")} made here.`,
    others > 0 && `Keep that file: it also has work on ${counted(others, "recording")} that this page lacks.`,
    "Undo takes it back.",
  ];
  tell(sentences.filter(Boolean).join(" "));
}

/** Saving, loading and exporting, by the id of the button that does it. */
export function fileActions(session: Session): Actions {
  const { data, keys, player } = session;
  const recording = (): number => stretchAtHand(session)?.recording ?? 0;
  const stem = lastPathPart(data.title).replaceAll(" ", "-");
  // Captions belong to one audio file, so they are those of the recording at hand.
  const saveCaptions = (ending: string, type: string, write: typeof subRip) => (): void => {
    const { id } = data.recordings[recording()];
    save(`${lastPathPart(id)}.checked.${ending}`, type, () => write(data, session.work.entries, id));
  };
  return {
    "save-json": () => {
      const name = `${stem}.${data.order === "sample" ? "sample" : "checked"}.json`;
      save(name, "application/json", () => exportJson(data, session.work.entries, keys.recordings));
      session.isAtRisk = false;
    },
    "save-txt": () => save(`${stem}.checked.txt`, "text/plain", () => plainText(data, session.work.entries)),
    "save-srt": saveCaptions("srt", "application/x-subrip", subRip),
    "save-vtt": saveCaptions("vtt", "text/vtt", webVtt),
    load: onPicked("saved-file", ([file]) => load(session, file)),
    "pick-audio": onPicked("audio-files", (files) => {
      const paired = player.useFiles(files, recording());
      draw(session);
      // The next Space should play, and not open the picker again.
      byId(session.work.draft ? "editor" : "card").focus();
      tell(paired > 0 ? `Audio found for ${counted(paired, "recording")}.` : "No file is named after a recording.");
    }),
  };
}
