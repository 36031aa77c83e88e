import { describe, expect, it } from "vitest";
import { judge } from "../../src/normalize/judge.js";
import { errors, judged, letters, prose, transcript } from "./transcript.js";

const english = { normalize: "english" } as const;

describe("what is not speech", () => {
  it.each([
    "JOHN: good morning\nDr. Mary Lee: thank you",
    "Speaker 1: good morning\nSPEAKER_02: thank you",
    "interviewer: good morning. Guest: thank you",
    ">> JOHN: good morning\n- MARY (on phone): thank you",
    "[00:01:02] John: good morning\nMary Lee (01:15): thank you",
    "John Smith 0:03\ngood morning\n00:01:02 thank you",
    "A:good morning\n[Mary]: thank you",
    "[music] good morning [door slams shut] thank you (laughs)",
    '♪ <i>good morning</i> ♪ {\\an8}<font color="red">thank</font> you[applause]',
    "good *clears throat* morning (phone rings) thank you <laugh>",
    "good morning (thank you)",
    "Q. Good morning\nA. Thank you",
    "1. Good morning\n2) Thank you",
    "JOHN\nGood morning.\nSpeaker 2\nThank you.",
    "Speaker 0 00:00:01 Good morning.\n00:05 - 00:09 Thank 00:00:07 you. #00:00:09-2#",
    "**John:** Good morning.\n**Mary Lee**: Thank&nbsp;you.",
    "John - Good morning.\nMary Lee, Head of Sales, Acme Corp: Thank you.",
    "Interview with Mary Jones\nDate: 12 March 2021\nTyped by J. Smith\nGood morning. Thank you.\nEND OF TRANSCRIPT",
    "Audio file\ntalk.mp3\nTranscript\n00:00:01 Speaker 1\nGood morning.\n00:00:09 Speaker 2\nThank you.",
    "Tom Baker\nGood morning.\nMary\nThank you.\nPage 1 of 1",
    "tom baker: good morning\nmary jones: thank you",
    "Q Good morning\nA Thank you",
    "good morning [she means the old harbour master, who had come in from the yard a little earlier] thank you",
  ])("is left out of %j", (reference) => {
    for (const normalize of ["basic", "english"] as const) {
      const { counts } = judged("good morning thank you", reference, { normalize });
      expect(counts).toEqual({ correct: 4, substitutions: 0, deletions: 0, insertions: 0 });
    }
  });

  it("does not include words before a colon that were spoken", () => {
    expect(letters(judged("remember this matters", "Remember: this matters"))).toBe("ccc");
    expect(judged("is simple", "the rule is: simple").counts.deletions).toBe(2);
    expect(letters(judged("at ten forty we left", "At 10:30 we left"))).toBe("ccXcc");
    expect(judged("we left", "10:30 we left").counts.deletions).toBe(0);
    expect(letters(judged("ten thirty we left", "10:30 we left"))).toBe("cccc");
  });

  it("judges a label or a first line that was spoken and partly misheard", () => {
    expect(letters(judged("step one open it", "Step Two: open it"))).toBe("cXcc");
    expect(letters(judged("good evening all we begin", "Good morning all\nWe begin."))).toBe("cXccc");
    expect(letters(judged("hello we begin", "Ann: I I mean hello\nBob: We begin."))).toBe("ccc");
    expect(letters(judged("one we begin", "Speaker 1: we begin"))).toBe("Xcc");
  });

  it("does not include a wrapped sentence, a reply or unpunctuated lines that the recogniser missed", () => {
    expect(judged("the harbour", "We talk about\nthe harbour.").counts.deletions).toBe(3);
    expect(judged("is it so", "Is it so?\nYeah").counts.deletions).toBe(1);
    expect(judged("we begin", "Good Morning\nWe begin").counts.deletions).toBe(2);
  });

  it.each(["张三：今天（笑）很好。", "（张三）今天很好。", "会议记录\n今天(咳嗽)很好。"])(
    "is left out of %j",
    (reference) => {
      const { counts } = judged("今天 很好", reference, { normalize: "basic" });
      expect(counts).toEqual({ correct: 4, substitutions: 0, deletions: 0, insertions: 0 });
    },
  );

  it("is not judged in a hypothesis, except for an unknown word", () => {
    expect(letters(judged("[BLANK_AUDIO] good <unk> (upbeat music) day", "good old day"))).toBe("-cX--c");
  });

  it("counts as words under none", () => {
    expect(judged("good morning", "JOHN: good [music] morning", { normalize: "none" }).counts.deletions).toBe(2);
  });
});

describe("speech that the reference does not give", () => {
  it.each([
    "<inaudible>",
    "<crosstalk>",
    "[inaudible 00:12:03]",
    "(unintelligible)",
    "[?]",
    "[many?]",
    "xxx",
    "___",
    "[unverständlich]",
  ])("is not judged over %s", (tag) => {
    const judgement = judged("we sold very many units bad year", `we sold ${tag} units last year`);
    expect(letters(judgement)).toBe("cc--cXc");
    expect(judgement.counts).toEqual({ correct: 4, substitutions: 1, deletions: 0, insertions: 0 });
  });

  it.each(["(drunk)", "[Tom speaking]"])("is not what %s marks", (remark) => {
    expect(letters(judged("we sold bad year", `we sold ${remark} last year`))).toBe("ccXc");
  });

  it("keeps its place in a line without spaces", () => {
    expect(letters(judged("我们 今天 去 北京", "我们【听不清】去南京。", { normalize: "basic" }))).toBe("c-cX");
  });

  it("is no deletion when the recogniser gave nothing there", () => {
    expect(errors(judged("we sold units", "we sold <inaudible> units"))).toBe(0);
  });
});

describe("a partial reference", () => {
  it("labels only its own part, although its last words recur later", () => {
    const hypothesis = `${prose(0, 100)} a cat ${prose(100, 200)} the end ${prose(200, 220)}`;
    const judgement = judged(hypothesis, `${prose(50, 100)} the end`);
    expect(letters(judgement)).toBe(`${"-".repeat(50)}${"c".repeat(50)}XX${"-".repeat(122)}`);
  });

  it("does not stretch over the words beside its title and names", () => {
    const reference = `Notes from the second tape\nMARY JONES: ${prose(50, 100)}.\nEnd Of Excerpt`;
    const judgement = judged(prose(0, 150), reference);
    expect(letters(judgement)).toBe("-".repeat(50) + "c".repeat(50) + "-".repeat(50));
    expect(errors(judgement)).toBe(0);
  });

  it("covers a first line that was spoken, although it looks like a title", () => {
    const judgement = judged(
      `${prose(0, 40)}`,
      `${prose(0, 11).replace(/(\S+ \S+) \S+/g, "$1 other")}\nZ${prose(11, 40).slice(1)}.`,
    );
    expect(letters(judgement)).toBe("ccX".repeat(3) + "c".repeat(31));
  });

  it("does not excuse a few invented words in a script without spaces", () => {
    const said = "วันนี้อากาศดีมากเราจึงไปเดินเล่นที่สวน";
    expect(letters(judged(`${said} ขอบคุณ ที่ รับชม นะครับ`, said, { normalize: "basic" }))).toBe("cXXXX");
  });

  it("judges nothing by an excerpt that is out of order", () => {
    const judgement = judged(prose(0, 400), `${prose(150, 250)} ${prose(20, 70)}`);
    expect(letters(judgement)).toBe("-".repeat(150) + "c".repeat(100) + "-".repeat(150));
  });

  it("may have a hole", () => {
    const judgement = judged(prose(0, 200), `${prose(0, 50)} ${prose(150, 200)}`);
    expect(letters(judgement)).toBe("c".repeat(50) + "-".repeat(100) + "c".repeat(50));
  });

  it("does not excuse a short invention or a loop", () => {
    expect(judged(`${prose(0, 30)} thanks for watching`, prose(0, 30)).counts.insertions).toBe(3);
    expect(judged(`${prose(0, 30)}${" thank you so much".repeat(30)}`, prose(0, 30)).counts.insertions).toBe(120);
  });

  it("is not looked for under none", () => {
    expect(judged(prose(0, 100), prose(0, 50), { normalize: "none" }).counts.insertions).toBe(50);
  });
});

describe("a hypothesis that stops early", () => {
  it("gets no credit from words far on in the reference, which count as deleted", () => {
    const judgement = judged(`${prose(0, 50)} the end`, `${prose(0, 50)} a cat ${prose(100, 200)} the end`);
    expect(letters(judgement)).toBe(`${"c".repeat(50)}XX`);
    expect(judgement.counts).toEqual({ correct: 50, substitutions: 2, deletions: 102, insertions: 0 });
  });
});

describe("ignored segments", () => {
  it.each(["none", "basic", "english"] as const)("leave exactly the checked words under %s", (normalize) => {
    const hypothesis = "it was a dark and um stormy knight and the rain fell in sheets";
    const reference = "~it was a\ndark\n~and\n\n~stormy\nnight and\n~the rain fell in sheets";
    expect(letters(judged(hypothesis, reference, { normalize }))).toBe("---c-X-Xc-----");
  });

  it("keep apart a word and its repeat across their edge", () => {
    expect(letters(judged("we saw the the cat sat on on the mat", "~we saw the\ncat sat\n~on the mat"))).toBe(
      "---XccX---",
    );
  });

  it("leave a long invention between them wrong", () => {
    const judgement = judged(prose(0, 60), `~${prose(0, 10)}\n\n~${prose(50, 60)}`);
    expect(letters(judgement)).toBe("-".repeat(10) + "X".repeat(40) + "-".repeat(10));
  });

  it("go by alignment when they are not the hypothesis's text", () => {
    expect(letters(judged("a b x y c d q f", "~a b c\nd e f"))).toBe("-----cXc");
  });

  it("go by time when they are empty, and else cover the errors beside them", () => {
    const reference = transcript("a b\n~\ne f");
    const timed = reference.segments.map((segment) => (segment.ignored ? { ...segment, start: 2, end: 4 } : segment));
    const hypothesis = transcript("a b c d x f", { timed: true });
    expect(letters(judge(hypothesis, { ...reference, segments: timed }, english))).toBe("cc--Xc");
    expect(letters(judge(hypothesis, reference, english))).toBe("cc---c");
  });
});

describe("NIST's formats", () => {
  const stm = (text: string, ...times: [number, number][]) => {
    const reference = transcript(text, { nistMarkup: true, segmentedByTime: true });
    return {
      ...reference,
      segments: reference.segments.map((segment, at) => ({ ...segment, start: times[at][0], end: times[at][1] })),
    };
  };

  it("keep their alternations and optional words", () => {
    const reference = transcript("{ Hello, / Hi } (uh) { there / @ } in 2020", { nistMarkup: true });
    expect(errors(judge(transcript("hi in two thousand twenty"), reference, english))).toBe(0);
    expect(letters(judge(transcript("hey uh there in 2020"), reference, english))).toBe("Xcccc");
  });

  it("claim words by time", () => {
    const hypothesis = transcript("$5 million noise here yes no", { timed: true });
    const reference = stm("five million dollars\n~\nyes no\n", [0, 2], [2, 4], [4, 5], [5, 6]);
    expect(letters(judge(hypothesis, reference, english))).toBe("cc--cX");
  });

  it("cover only their segments' times", () => {
    const judgement = judge(transcript(prose(0, 40), { timed: true }), stm(prose(15, 20), [15, 20]), english);
    expect(letters(judgement)).toBe("-".repeat(15) + "c".repeat(5) + "-".repeat(20));
  });

  it("match fragments when asked", () => {
    expect(letters(judged("the theory", "th- theory"))).toBe("Xc");
    expect(letters(judged("the theory", "th- theory", { ...english, fragments: true }))).toBe("cc");
  });
});
