import { byId } from "../dom.js";
import { decidingActions, editingActions, keepDraft, resumeDraft } from "./actions.js";
import { fileActions } from "./files.js";
import { followOtherTabs } from "./other-tabs.js";
import { draw, openSession, tell } from "./session.js";

const DECIDING_KEYS: Readonly<Record<string, string>> = {
  " ": "play",
  p: "play",
  a: "accept",
  enter: "accept",
  e: "edit",
  s: "skip",
  u: "undo",
  "control+z": "undo",
  j: "next",
  arrowdown: "next",
  k: "previous",
  arrowup: "previous",
  home: "first",
  end: "last",
  q: "show-queue",
  t: "show-transcript",
  "control+s": "save-json",
};
const EDITING_KEYS: Readonly<Record<string, string>> = {
  enter: "commit",
  "shift+enter": "commit-all",
  "control+enter": "replay",
  tab: "next-doubt",
  escape: "cancel",
  "control+s": "save-json",
};
const MAY_REPEAT = ["next", "previous", "undo", "next-doubt"];

function chordOf(event: KeyboardEvent): string {
  // On a keyboard of another alphabet, a key is known by its place.
  const key = /^\P{ASCII}$/u.test(event.key) ? event.code.replace("Key", "") : event.key;
  const held = [(event.ctrlKey || event.metaKey) && "control", event.altKey && "alt", event.shiftKey && "shift"];
  return [...held.filter(Boolean), key.toLowerCase()].join("+");
}

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const control = (target as HTMLElement).closest("button, a, input, select");
  return control !== null && ([" ", "Enter", "Tab"].includes(key) || (control.tagName === "SELECT" && key.length > 1));
}

const session = openSession(JSON.parse(byId("data").textContent as string));
const deciding = decidingActions(session);
const actions = { ...deciding, ...editingActions(session), ...fileActions(session) };

for (const [id, action] of Object.entries(actions)) {
  document.getElementById(id)?.addEventListener("click", (event) => {
    // After a click of the mouse, Space should play and not press the same button again.
    if (event.detail > 0 || id === "next-doubt")
      byId(session.work.draft ? "editor" : "card").focus({ preventScroll: true });
    if (session.work.draft && id in deciding) tell("Save or cancel your edit first.");
    else action();
  });
}

addEventListener("keydown", (event) => {
  if (event.isComposing || belongsToControl(event)) return;
  const name = (session.work.draft ? EDITING_KEYS : DECIDING_KEYS)[chordOf(event)];
  if (name === undefined) return;
  const isHeldDown = event.repeat && !MAY_REPEAT.includes(name);
  if (isHeldDown || actions[name]() !== false) event.preventDefault();
});

addEventListener("beforeunload", (event) => {
  if (session.isAtRisk) event.preventDefault();
});

byId("editor").addEventListener("input", () => keepDraft(session));
for (const event of ["play", "pause", "emptied"]) {
  byId("audio").addEventListener(event, () => {
    (byId("play").firstChild as HTMLElement).textContent = session.player.isPlaying() ? "Stop" : "Play";
  });
}

followOtherTabs(session);
draw(session);
byId("card").focus({ preventScroll: true });
resumeDraft(session);
