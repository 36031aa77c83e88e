import { byId, download } from "../dom.js";

/** A chart for a paper is black on white, whatever the page's own colours. */
function saveChart(button: HTMLElement): void {
  const svg = button.closest("figure")?.querySelector("svg")?.cloneNode(true) as SVGElement;
  svg.setAttribute("color", "#000");
  const name = (button.dataset.save as string).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["chart"];
  download(`${name.join("-")}.svg`, "image/svg+xml", new XMLSerializer().serializeToString(svg));
}

const explainedWords = [...document.querySelectorAll<HTMLElement>("button.word")];

function explain(chosen: HTMLElement): void {
  for (const word of explainedWords) {
    word.setAttribute("aria-expanded", String(word === chosen));
    byId(word.getAttribute("aria-controls") as string).hidden = word !== chosen;
  }
  byId(chosen.getAttribute("aria-controls") as string).scrollIntoView({ block: "nearest" });
}

for (const word of explainedWords) word.addEventListener("click", () => explain(word));
for (const button of document.querySelectorAll<HTMLElement>("[data-save]")) {
  button.addEventListener("click", () => saveChart(button));
}
