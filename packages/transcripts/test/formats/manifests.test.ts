import { expect, it } from "vitest";
import { type ManifestKind, writeManifest } from "../../src/index.js";
import { jsonLines, open } from "./reading.js";

function write(
  kind: ManifestKind,
  content: string,
  spans: [recording: number, from: number, to: number][],
  path?: string,
) {
  const { recordings } = open(content);
  const warnings: string[] = [];
  const kept = spans.map(([index, from, to]) => ({
    recording: recordings[index],
    confidence: recordings[index].scores.get("confidence"),
    from,
    to,
  }));
  const files = writeManifest(kind, kept, { audioPath: () => path, warn: (message) => warnings.push(message) });
  return { files: Object.fromEntries(files), first: [...files.values()][0], warnings };
}

const CALL = "call A 0.5 0.5 hello 0.9\ncall A 1.5 0.5 world 0.25\ncall B 3.0 1.0 yes 0.5\n";
const CUT = jsonLines({
  audio_filepath: "a.wav",
  offset: 10,
  duration: 5,
  text: "the truth",
  pred_text: "the tooth",
  word: [
    { word: "the", start: 1, end: 2 },
    { word: "tooth", start: 2, end: 3.5 },
  ],
});

it("writes a NeMo line for each span, with the judged words in `text`", () => {
  expect(
    write("nemo", CUT, [
      [0, 0, 2],
      [0, 1, 2],
    ]).first,
  ).toBe(
    jsonLines(
      { audio_filepath: "a.wav", offset: 10, duration: 5, text: "the tooth" },
      { audio_filepath: "a.wav", offset: 12, duration: 3, text: "tooth" },
    ),
  );
});

it("writes Lhotse supervisions that read back", () => {
  const { first } = write("lhotse", CALL, [[1, 0, 1]]);
  expect(JSON.parse(first)).toMatchObject({ recording_id: "call", channel: 1, start: 3, duration: 1, text: "yes" });
  expect(open(first)).toMatchObject({ format: "lhotse", words: ["yes"], starts: [3], confidences: [0.5] });
});

it.each([1, 101])("finds a cut's word in the audio, whether its alignment says %d s", (start) => {
  const alignment = {
    word: [
      ["a", start, 1],
      ["b", start + 1, 1],
      ["c", start + 2, 1],
    ],
  };
  const supervisions = [{ id: "s", recording_id: "tape", start: 0, duration: 5, text: "a b c", alignment }];
  const cut = jsonLines({ id: "cut", type: "MonoCut", start: 100, duration: 5, supervisions });
  expect(JSON.parse(write("lhotse", cut, [[0, 1, 2]]).first)).toMatchObject({ start: 102, duration: 1, text: "b" });
  expect(JSON.parse(write("lhotse", cut, [[0, 0, 3]]).first)).toMatchObject({ start: 100, duration: 5 });
});

it("joins the pieces into which Whisper cuts a written word", () => {
  const words = [" our", " co", "-founder"].map((word, start) => ({ word, start, end: start + 1 }));
  const result = jsonLines({ segments: [{ text: " our co-founder", words }] });
  expect(JSON.parse(write("nemo", result, [[0, 0, 3]]).first).text).toBe("our co-founder");
});

it("writes a sorted Kaldi data folder, with a recording for each channel", () => {
  expect(
    write(
      "kaldi",
      CALL,
      [
        [1, 0, 1],
        [0, 1, 2],
        [0, 0, 1],
      ],
      "/x/call.wav",
    ).files,
  ).toEqual({
    text: "call-000000 hello\ncall-000001 world\ncall_1-000000 yes\n",
    segments: "call-000000 call 0.5 1\ncall-000001 call 1.5 2\ncall_1-000000 call_1 3 4\n",
    utt2spk: "call-000000 call\ncall-000001 call\ncall_1-000000 call_1\n",
    spk2utt: "call call-000000 call-000001\ncall_1 call_1-000000\n",
    "wav.scp": expect.stringMatching(/^call ffmpeg .*c0=c0.* \|\ncall_1 ffmpeg .*c0=c1.* \|\n$/),
  });
});

it("never lets a path become a command of Kaldi's", () => {
  expect(write("kaldi", CALL, [[0, 0, 1]], "it's; date |").files["wav.scp"]).toContain(
    String.raw`-i 'file:it'\''s; date |' `,
  );
});

it("writes no duration that it does not know", () => {
  const line = jsonLines({ audio_filepath: "a.wav", text: "one two" });
  expect(() => write("nemo", line, [[0, 0, 2]])).toThrow('talk:1: "a.wav" has no duration');
  const { files } = write("kaldi", line, [[0, 0, 2]]);
  expect([files.segments, files["wav.scp"]]).toEqual([undefined, "a.wav-000000 a.wav\n"]);
});

it("says when audio or times are lacking", () => {
  expect(write("nemo", CALL, [[0, 0, 1]]).warnings).toEqual([expect.stringContaining("--audio")]);
  const untimed = jsonLines({ audio_filepath: "a.wav", duration: 5, text: "one two" });
  expect(() => write("nemo", untimed, [[0, 0, 1]])).toThrow("--unit recording");
});
