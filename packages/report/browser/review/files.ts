import { counted, lastPathPart } from "../../src/wording.js";
import { byId, download } from "../dom.js";
import type { Actions } from "./actions.js";
import { plainText, subRip, webVtt } from "./captions.js";
import { exportJson, savedPatch } from "./saving.js";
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

/** Saving, loading and exporting, by the id of the button that does it. */
export function fileActions(session: Session): Actions {
  const { data, key, player } = session;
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
      save(name, "application/json", () => exportJson(data, session.work.entries, key));
      session.isAtRisk = false;
    },
    "save-txt": () => save(`${stem}.checked.txt`, "text/plain", () => plainText(data, session.work.entries)),
    "save-srt": saveCaptions("srt", "application/x-subrip", subRip),
    "save-vtt": saveCaptions("vtt", "text/vtt", webVtt),
    load: onPicked("saved-file", async ([file]) => {
      change(session, savedPatch(await file.text(), data, key));
      if (session.work.draft) draw(session);
      else moveTo(session, nextOpen(session, 0), false);
      tell(`Loaded ${file.name}. Undo takes it back.`);
    }),
    "pick-audio": onPicked("audio-files", (files) => {
      const paired = player.useFiles(files, recording());
      draw(session);
      // The next Space should play, and not open the picker again.
      byId(session.work.draft ? "editor" : "card").focus();
      tell(paired > 0 ? `Audio found for ${counted(paired, "recording")}.` : "No file is named after a recording.");
    }),
  };
}
