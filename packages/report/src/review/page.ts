import type { Recording } from "@sureword/core";
import type { ReviewQueue } from "@sureword/pipeline";
import assets from "#assets";
import { dataElement, type Html, html, htmlDocument } from "../html.js";
import { counted, lastPathPart } from "../wording.js";
import { audioKeysOf } from "./audio-names.js";
import type { PageAudio, PageData, PageRecording } from "./page-data.js";

export interface ReviewPageOptions {
  /** The audio of a recording. Without it, the page asks for a file. */
  readonly audio?: (recording: Recording) => PageAudio | undefined;
  /** A link back to the index, relative to the page. */
  readonly indexUrl?: string;
}

const rounded = (values: Float64Array, scale: number): number[] =>
  Array.from(values, (value) => Math.round(value * scale) / scale);

/** An id that is a path on this machine is cut to the file's name, by which references still pair, unless two would clash. */
function idShortener(ids: readonly string[]): (id: string) => string {
  const shorten = (id: string): string => (/^([A-Za-z]:)?[\\/]/.test(id) ? lastPathPart(id) : id);
  return new Set(ids.map(shorten)).size === new Set(ids).size ? shorten : (id) => id;
}

function pageData(queue: ReviewQueue, options: ReviewPageOptions): PageData {
  const shownId = idShortener(queue.recordings.map(({ recording }) => recording.id));
  const audio = new Map<PageAudio, number>();
  const recordings = queue.recordings.map(({ recording, doubt, lines, attached }): PageRecording => {
    const { id, channel, language, words } = recording;
    // A sample's words are judged against the recogniser's, and so keep its spelling.
    const punctuated = queue.order === "sample" ? undefined : recording.punctuated;
    const file = options.audio?.(recording);
    if (file && !audio.has(file)) audio.set(file, audio.size);
    return {
      id: shownId(id),
      channel,
      language,
      words: Array.from(words.ids, (spelling, word) => punctuated?.get(word) ?? words.spellings[spelling]),
      attached: Object.fromEntries(attached.map((word) => [word, true])),
      start: rounded(words.start, 1e6),
      end: rounded(words.end, 1e6),
      doubt: queue.calibrated ? rounded(doubt, 1e4) : undefined,
      lines,
      audio: file && audio.get(file),
      audioKeys: audioKeysOf(recording),
      offset: recording.audio?.offset ?? 0,
      duration: recording.audio?.duration,
    };
  });
  const ids = new Set(recordings.map(({ id }) => id));
  const title = ids.size === 1 ? recordings[0].id : counted(ids.size, "recording");
  return { title, order: queue.order, recordings, items: queue.items, audio: [...audio.keys()] };
}

function purpose({ order, calibrated, basis }: ReviewQueue): string {
  if (order === "sample") return "A random sample to train on. Make each stretch exactly right, then save the JSON.";
  if (calibrated) return "The stretches with the most expected errors for each second of listening come first.";
  return `Ranked by ${basis.join(" and ")}. With no model there are no probabilities.`;
}

function button(action: string, label: string, key?: string, extra?: Html): Html {
  const shortcut = key && html` aria-keyshortcuts="${key.replace("Esc", "Escape").replace("Ctrl", "Control")}"`;
  const hint = key && html` <kbd aria-hidden="true">${key}</kbd>`;
  return html`<button type="button" id="${action}"${shortcut} ${extra}><span>${label}</span>${hint}</button>`;
}

const PRIMARY: Html = { markup: 'class="primary"' };

function card(): Html {
  return html`<section class="panel" id="card" tabindex="-1" aria-labelledby="place" aria-describedby="hint">
  <p id="hint" class="unseen">With a screen reader, go to the list named Queue. There Space plays, A accepts, E edits, S skips and U undoes.</p>
  <div class="card-head"><h2 id="place"></h2><span id="when" class="quiet"></span><span id="state" class="tag"></span></div>
  <p id="stretch" dir="auto"></p>
  <textarea id="editor" dir="auto" rows="2" aria-label="What was really said" autocapitalize="off" hidden></textarea>
  <p id="why" class="quiet"></p>
  <div id="deciding" class="actions">
    ${[button("play", "Play", "Space", PRIMARY), button("accept", "Accept", "A"), button("edit", "Edit", "E")]}
    ${[button("skip", "Skip", "S"), button("undo", "Undo", "U")]}
  </div>
  <div id="editing" class="actions" hidden>
    ${[button("commit", "Save", "Enter", PRIMARY), button("commit-all", "Fix all repeats", "Shift+Enter")]}
    ${[button("next-doubt", "Next doubt", "Tab"), button("replay", "Play", "Ctrl+Enter"), button("cancel", "Cancel", "Esc")]}
  </div>
  <p id="status" role="status"></p>
  <div class="listening">
    ${button("pick-audio", "Choose audio…")}<span id="audio-name" class="quiet"></span>
    <label><input type="checkbox" id="autoplay" checked> Autoplay</label>
    <label>Speed <select id="speed">${[0.75, 1, 1.25, 1.5, 2].map((rate) => html`<option value="${rate}"${rate === 1 && " selected"}>${rate}×</option>`)}</select></label>
  </div>
  <audio id="audio" preload="metadata"></audio>
  <input type="file" id="audio-files" accept="audio/*,video/*" multiple hidden>
</section>`;
}

function body(queue: ReviewQueue, data: PageData, { indexUrl }: ReviewPageOptions): Html {
  return html`<header>
  <div><p class="brand">Sureword review${indexUrl && html` · <a href="${indexUrl}">All recordings</a>`}</p>
  <h1>${data.title}</h1><p class="quiet">${purpose(queue)}</p></div>
  <div class="files" role="group" aria-label="Files">
    ${[button("save-json", "Save JSON"), button("load", "Load…")]}<span class="quiet">Export</span>
    ${[button("save-txt", "Text"), button("save-srt", "SRT"), button("save-vtt", "WebVTT")]}
    <input type="file" id="saved-file" accept=".json,application/json" hidden>
  </div>
</header>
<noscript><p class="alert">This page needs JavaScript.</p></noscript>
<p id="alert" class="alert" role="alert"></p>
<main class="review">
  <div class="work">
    ${card()}
    <section class="panel" aria-label="Progress"><dl id="figures" class="figures"></dl>
      <progress id="progress" aria-label="Stretches checked"></progress><p id="outlook" class="quiet"></p></section>
  </div>
  <section class="panel lists" aria-label="Queue and transcript">
    <div class="views">${[button("show-queue", "Queue", "Q"), button("show-transcript", "Full transcript", "T")]}
      <span class="quiet keys"><kbd>↑</kbd> <kbd>↓</kbd> move</span></div>
    <div id="queue" class="list" role="listbox" tabindex="0" aria-label="Queue"></div>
    <div id="transcript" class="list" role="listbox" tabindex="0" aria-label="Full transcript" hidden></div>
  </section>
</main>
<p id="spoken" class="unseen" aria-live="polite"></p>
${dataElement(data)}`;
}

/** One offline page for checking and correcting a queue's stretches. */
export function reviewPage(queue: ReviewQueue, options: ReviewPageOptions = {}): string {
  const data = pageData(queue, options);
  return htmlDocument(`Review: ${data.title}`, body(queue, data, options), assets.review);
}
