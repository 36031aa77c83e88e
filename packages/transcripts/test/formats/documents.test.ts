import { describe, expect, it } from "vitest";
import { keeping, open } from "./reading.js";
import { SRT, VTT, WORD_BODY, wordFile } from "./text-samples.js";

const cues = (...texts: string[]) =>
  texts.map((text, place) => `00:00:0${place}.000 --> 00:00:0${place + 1}.000\n${text}\n\n`).join("");
const spoken = (content: string | Uint8Array) => open(content).words.join(" ");

describe("subtitles", () => {
  it.each([
    ["as they are", SRT],
    ["with CRLF and a byte-order mark", `\uFEFF${SRT.replaceAll("\n", "\r\n")}`],
    ["with no blank lines", SRT.replaceAll("\n\n", "\n")],
    ["double spaced", SRT.replaceAll("\n", "\n\n")],
    ["with no numbers", SRT.replace(/^\d\n/gm, "")],
  ])("are read %s, without their markup", (_, content) => {
    expect(spoken(content)).toBe("Hello there, ANN: world. 42 <inaudible>");
    expect(open(content).recordings[0].segments).toMatchObject([
      { start: 1, end: 2.5, to: 4 },
      { start: 3, end: 4 },
    ]);
  });

  it("give a reference a segment a line, where a speaker's name can stand", () => {
    expect(open(SRT, "a.srt", { role: "reference" }).recordings[0].segments.map(({ from }) => from)).toEqual([0, 2, 4]);
  });

  it("leave out WebVTT's header, notes and cue names, and keep its voices", () => {
    expect(spoken(VTT)).toBe("Q&A now so soon");
    expect(open(VTT).recordings[0].segments[0].speaker).toBe("Ann Lee");
  });

  it("count rolling lines once, even where a line is said twice", () => {
    const rolling = cues(" \nwe <c>go</c>", "we go\n ", "we go\nwe <c>go</c>", "we go\n ", "we go\n<c>now</c>");
    expect(spoken(`WEBVTT\n\n${rolling}`)).toBe("we go we go now");
    expect(spoken(cues("<u>we</u> go", "we go", "we <u>go</u>", "<u>now</u>"))).toBe("we go now");
  });

  it("keep what people repeat", () => {
    expect(spoken(cues("No.", "No.", "No.", "Why?"))).toBe("No. No. No. Why?");
  });

  it("include the lines that Whisper prints", () => {
    expect(spoken("[00:00.000 --> 00:02.000]  Hello there.\n[00:02.000 --> 00:03.000]  Bye.\n")).toBe(
      "Hello there. Bye.",
    );
  });

  it("are filtered cue by cue", () => {
    expect(open(SRT).writeBack(keeping((_, word) => word > 3))).toBe(SRT.slice(SRT.indexOf("2\n00")));
    expect(open(VTT).writeBack(keeping((text) => text !== "now"))).toBe(VTT.replace(" <c.loud>now</c>", ""));
  });

  it("name a damaged time", () => {
    expect(() => open(SRT.replace("00:00:04,000", "soon"))).toThrow(/talk:7: expected times/);
    expect(() => open("just words", "a.srt")).toThrow(/a.srt:1: expected subtitles/);
  });
});

describe("a Word file", () => {
  it("gives its body as it reads with the changes accepted, a segment a paragraph", () => {
    expect(spoken(wordFile(WORD_BODY))).toBe("Ann: Hello R&D e-mail");
    expect(open(wordFile(WORD_BODY)).recordings[0].segments.map(({ from }) => from)).toEqual([0, 3]);
  });

  it("is refused when cut short, nested too deeply or too large to unzip", () => {
    expect(() => open(wordFile(WORD_BODY).subarray(0, 200))).toThrow("damaged or cut short");
    expect(() => open(wordFile("<w:p>".repeat(200)))).toThrow("past the limit of 100 levels");
    const huge = Buffer.from(wordFile(WORD_BODY, 0));
    // The size after unzipping, in the archive's directory.
    huge.writeUInt32LE(2 ** 30, huge.indexOf("PK\x01\x02") + 24);
    expect(() => open(huge)).toThrow("past the limit of 500 MiB");
  });
});
