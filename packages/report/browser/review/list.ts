import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { byId, element } from "../dom.js";
import { type Entries, isChecked, type Patch, verdictOn } from "./edits.js";
import { KIND_NAMES, stretchNodes, whereabouts } from "./stretch-view.js";

/** Rows stand in blocks that the browser lays out only when they are on screen, which keeps long lists smooth. */
const BLOCK_ROWS = 40;

export interface List {
  readonly stretches: readonly PageStretch[];
  readonly element: HTMLElement;
  select(index: number): void;
  /** Redraws the rows that a patch touches, or all of them. */
  refresh(entries: Entries, patch?: Patch): void;
}

/** The full transcript as stretches, with the queue's flagged words. */
export function transcriptLines(data: PageData): PageStretch[] {
  const isFlagged = data.recordings.map(({ words }) => new Uint8Array(words.length));
  for (const { recording, flagged } of data.items) for (const word of flagged) isFlagged[recording][word] = 1;
  return data.recordings.flatMap(({ lines }, recording) =>
    lines.map((line): PageStretch => {
      const words = Array.from({ length: line.to - line.from }, (_, offset) => line.from + offset);
      const flagged = words.filter((word) => isFlagged[recording][word]);
      return { ...line, kind: "line", recording, flagged, context: line, seconds: 0 };
    }),
  );
}

function fillRow(row: HTMLElement, data: PageData, entries: Entries, stretch: PageStretch): void {
  const verdict = verdictOn(entries, stretch);
  const { kind, repeatedWord, speaker } = stretch;
  const note = kind === "gap" || kind === "invention" ? KIND_NAMES[kind] : repeatedWord && "repeat";
  const tag = verdict ?? note;
  const text = element("span", "text", ...stretchNodes(data, entries, stretch));
  text.dir = "auto";
  const where = [whereabouts(data, stretch), speaker].filter(Boolean).join(" · ");
  row.className = isChecked(verdict) ? "row decided" : "row";
  row.replaceChildren(element("span", "where", where), text, tag ? element("span", `tag ${verdict ?? ""}`, tag) : "");
}

/** For each recording, the first and last words that a patch touches. */
function reachOf(patch: Patch): Map<number, [number, number]> {
  const reach = new Map<number, [number, number]>();
  for (const [key] of patch) {
    const [recording, from, to = from] = key.split(" ").slice(1).map(Number);
    const [first, last] = reach.get(recording) ?? [from, to];
    reach.set(recording, [Math.min(first, from), Math.max(last, to)]);
  }
  return reach;
}

export function createList(
  id: string,
  data: PageData,
  entries: Entries,
  stretches: readonly PageStretch[],
  onPick: (index: number) => void,
): List {
  const list = byId(id);
  const rows = stretches.map((stretch, index) => {
    const row = element("div", "row");
    row.id = `${id}-${index}`;
    row.setAttribute("role", "option");
    fillRow(row, data, entries, stretch);
    return row;
  });
  for (let from = 0; from < rows.length; from += BLOCK_ROWS) {
    const block = element("div", "block", ...rows.slice(from, from + BLOCK_ROWS));
    block.setAttribute("role", "presentation");
    block.style.setProperty("--rows", String(block.childElementCount));
    list.append(block);
  }
  list.addEventListener("click", ({ target }) => {
    const index = rows.indexOf((target as HTMLElement).closest(".row") as HTMLElement);
    if (index >= 0) onPick(index);
  });
  let selected: HTMLElement | undefined;
  // `scrollIntoView` would also scroll the page, and on a phone take the stretch at hand off the screen.
  const reveal = (): void => {
    if (!selected) return;
    const [row, frame] = [selected.getBoundingClientRect(), list.getBoundingClientRect()];
    if (row.top < frame.top || row.bottom > frame.bottom) list.scrollTop += row.top - frame.top - frame.height / 4;
  };
  return {
    stretches,
    element: list,
    select(index: number): void {
      selected?.removeAttribute("aria-selected");
      selected?.parentElement?.classList.remove("current");
      selected = rows[index];
      if (!selected) return;
      selected.parentElement?.classList.add("current");
      selected.setAttribute("aria-selected", "true");
      list.setAttribute("aria-activedescendant", selected.id);
      reveal();
      // Blocks that have come into view now get their true heights, which can push the row out again.
      requestAnimationFrame(() => requestAnimationFrame(reveal));
    },
    refresh(current: Entries, patch?: Patch): void {
      const reach = patch && reachOf(patch);
      for (const [index, stretch] of stretches.entries()) {
        const [first, last] = reach?.get(stretch.recording) ?? [Number.NaN, Number.NaN];
        const isTouched = !reach || (stretch.context.from <= last && stretch.context.to >= first);
        if (isTouched) fillRow(rows[index], data, current, stretch);
      }
    },
  };
}
