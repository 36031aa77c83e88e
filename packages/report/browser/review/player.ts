import { audioKey } from "../../src/review/audio-names.js";
import type { PageAudio, PageData, PageStretch } from "../../src/review/page-data.js";
import { byId } from "../dom.js";

/** Recognisers' times are a little off, and a clipped word is hard to judge. */
const MARGIN_SECONDS = 0.15;
/** The browser's own `timeupdate` comes only four times a second, which would play a further word. */
const WATCH_MILLISECONDS = 20;

export interface Player {
  /** Whether the user has listened yet. Until then nothing plays by itself. */
  hasPlayed(): boolean;
  isPlaying(): boolean;
  fileName(recording: number): string | undefined;
  /** `onTime` follows the time in the recording, and gets none when the sound stops. */
  play(stretch: PageStretch, onTime: (time?: number) => void): Promise<void>;
  stop(): void;
  /** Pairs files with recordings by name. A single file of any name goes to the recording at hand. */
  useFiles(files: readonly File[], recording: number): number;
}

export function createPlayer(data: PageData): Player {
  const audio = byId<HTMLAudioElement>("audio");
  const speed = byId<HTMLSelectElement>("speed");
  const sources = data.recordings.map((recording) => data.audio[recording.audio ?? -1] as PageAudio | undefined);
  let loaded: PageAudio | undefined;
  let watch: number | undefined;
  let hasPlayed = false;

  function stop(): void {
    clearInterval(watch);
    audio.pause();
  }

  async function play({ recording, start, end }: PageStretch, onTime: (time?: number) => void): Promise<void> {
    const source = sources[recording];
    if (!source) throw new Error("There is no audio yet. Choose the recording's file.");
    const { offset, duration = Number.POSITIVE_INFINITY } = data.recordings[recording];
    stop();
    if (source !== loaded || audio.error) audio.src = source.url;
    loaded = source;
    audio.currentTime = offset + Math.max(0, (start ?? 0) - MARGIN_SECONDS);
    audio.playbackRate = Number(speed.value);
    const until = offset + (end === null ? duration : end + MARGIN_SECONDS);
    watch = window.setInterval(() => {
      const isOver = audio.currentTime >= until || audio.paused;
      onTime(isOver ? undefined : audio.currentTime - offset);
      if (isOver) stop();
    }, WATCH_MILLISECONDS);
    try {
      await audio.play();
      hasPlayed = true;
    } catch (thrown) {
      // Moving on before the sound has begun aborts it, which is no fault.
      if ((thrown as Error).name === "AbortError") return;
      throw new Error(`${source.name} has moved, or this browser cannot play it. Choose a WAV, MP3 or FLAC file.`);
    }
    if ((start ?? 0) + offset < audio.duration) return;
    stop();
    throw new Error(`${source.name} ends before this stretch begins. Is it the right file?`);
  }

  function useFiles(files: readonly File[], current: number): number {
    const picked = new Map(
      files.map((file) => [audioKey(file.name), { name: file.name, url: URL.createObjectURL(file) }]),
    );
    let paired = data.recordings.map(({ audioKeys }) => audioKeys.map((key) => picked.get(key)).find(Boolean));
    if (files.length === 1 && !paired.some(Boolean)) {
      const [only] = picked.values();
      paired = data.recordings.map(({ id }) => (id === data.recordings[current].id ? only : undefined));
    }
    for (const [index, source] of paired.entries()) sources[index] = source ?? sources[index];
    return paired.filter(Boolean).length;
  }

  speed.addEventListener("change", () => {
    audio.playbackRate = Number(speed.value);
  });
  return {
    hasPlayed: () => hasPlayed,
    isPlaying: () => !audio.paused,
    fileName: (recording) => sources[recording]?.name,
    play,
    stop,
    useFiles,
  };
}
