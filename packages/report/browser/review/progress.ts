import type { PageData } from "../../src/review/page-data.js";
import { count, counted, duration, percent } from "../../src/wording.js";
import { byId, element } from "../dom.js";
import { checkedWords, type Entries, isChecked, verdictOn } from "./edits.js";

const expected = (errors: number): string => (errors < 9.95 ? errors.toFixed(1) : count(errors));

function errorsLeft(data: PageData, entries: Entries): { queued: number; elsewhere: number; words: number } {
  const checked = checkedWords(data, entries);
  let [all, queued, words] = [0, 0, 0];
  for (const [index, { doubt = [] }] of data.recordings.entries()) {
    for (let word = 0; word < doubt.length; word++) if (!checked[index][word]) all += doubt[word];
    words += doubt.length;
  }
  for (const { recording, flagged } of data.items) {
    for (const word of flagged) if (!checked[recording][word]) queued += data.recordings[recording].doubt?.[word] ?? 0;
  }
  return { queued, elsewhere: Math.max(0, all - queued), words };
}

export function showProgress(data: PageData, entries: Entries): void {
  const open = data.items.filter((item) => !isChecked(verdictOn(entries, item)));
  const done = data.items.length - open.length;
  const figures = [
    ["Stretches checked", `${count(done)} of ${count(data.items.length)}`],
    ["Listening left", duration(open.reduce((sum, { seconds }) => sum + seconds, 0))],
  ];
  let outlook = "Errors remain outside the queue too. A trained model can tell how many.";
  if (data.order === "sample") {
    const words = checkedWords(data, entries).reduce(
      (sum, marks) => sum + marks.reduce((ones, mark) => ones + mark, 0),
      0,
    );
    figures.push(["Words labelled", count(words)]);
    outlook = "Go in order and stop when you like. Skip only what cannot be made out: it is left unjudged.";
  } else if (data.recordings.some(({ doubt }) => doubt)) {
    const { queued, elsewhere, words } = errorsLeft(data, entries);
    figures.push(["Errors expected to remain", expected(queued + elsewhere)]);
    outlook =
      `About ${expected(queued)} are in the queue and ${expected(elsewhere)} in text that was not flagged, together ` +
      `${percent((queued + elsewhere) / words)} of ${counted(words, "word")}. Words left out by the recogniser are not counted.`;
  }
  const cells = figures.map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value)));
  byId("figures").replaceChildren(...cells);
  byId("outlook").textContent = outlook;
  Object.assign(byId<HTMLProgressElement>("progress"), { max: Math.max(1, data.items.length), value: done });
}
