import { basename, dirname, join } from "node:path";
import { usageError } from "@sureword/core";
import { type ReviewQueue, splitQueue, summarizeQueue } from "@sureword/pipeline";
import { type IndexEntry, reviewIndex, reviewPage } from "@sureword/report";
import { audioForPage, pairAudio, relativeUrl } from "./audio.js";

interface PagesOptions {
  readonly output: string;
  readonly audio?: string;
  readonly linkAudio?: boolean;
  /** Writes a page for each recording, and an index of them. */
  readonly asIndex?: boolean;
}

const PAGE_ENDING = /\.html?$/i;

/** `-o review.html` keeps its pages in `review-pages`, and `-o FOLDER` in `FOLDER/pages`. */
export function indexPlaces(output: string): { index: string; folder: string } {
  if (output === "-") throw usageError("several files give several pages, which need a place: use -o review.html");
  return PAGE_ENDING.test(output)
    ? { index: output, folder: output.replace(PAGE_ENDING, "-pages") }
    : { index: join(output, "index.html"), folder: join(output, "pages") };
}

/** A file name that is safe on every system, and unlike those taken even where letter case is ignored. */
function pageName(id: string, taken: Set<string>): string {
  const stem = [...basename(id).replace(/[^\p{L}\p{N}_-]+/gu, "-")].slice(0, 50).join("") || "recording";
  const name = taken.has(stem.toLowerCase()) ? `${stem}.${taken.size}` : stem;
  taken.add(name.toLowerCase());
  return `${name}.html`;
}

/** Each file's path and content, made one at a time. */
export function* reviewPages(queue: ReviewQueue, options: PagesOptions): Iterable<[string, string]> {
  const { output } = options;
  const audioPaths = pairAudio(
    queue.recordings.map(({ recording }) => recording),
    options.audio,
  );
  if (!options.asIndex) {
    yield [
      output,
      reviewPage(queue, {
        audio: audioForPage(queue, audioPaths, dirname(output), options.linkAudio ?? !options.audio),
      }),
    ];
    return;
  }
  const { index, folder } = indexPlaces(output);
  const taken = new Set<string>();
  const entries: IndexEntry[] = [];
  for (const part of splitQueue(queue)) {
    const [{ recording }] = part.recordings;
    const path = join(folder, pageName(recording.id, taken));
    // Copies would double the size of a whole archive, so a folder's pages always link.
    const audio = audioForPage(part, audioPaths, folder, true);
    yield [path, reviewPage(part, { audio, indexUrl: relativeUrl(folder, index) })];
    const url = relativeUrl(dirname(index), path);
    entries.push({ id: recording.id, url, summary: summarizeQueue(part), audioName: audio(recording)?.name });
  }
  yield [index, reviewIndex(entries)];
}
