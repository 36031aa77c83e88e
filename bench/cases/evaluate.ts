import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Case } from "../case.js";
import { python, scratchPath, sharedPath, sureword } from "../places.js";

/** A reference's words, and the hypothesis as the start, duration, word and confidence of each CTM line. */
interface Call {
  readonly said: readonly string[];
  readonly heard: readonly (readonly string[])[];
}

/** 60 minutes. */
const ONE_HOUR = "4360674";
const JIWER = `import sys, jiwer
heard = {}
for line in open(sys.argv[1]):
    fields = line.split()
    heard.setdefault(fields[0], []).append(fields[4])
said = dict(line.partition(" ")[::2] for line in open(sys.argv[2]))
process = getattr(jiwer, sys.argv[3])
process([said[id].strip().lower() for id in heard], [sys.argv[4].join(words).lower() for words in heard.values()])`;

const inCorpus = (...parts: string[]): string => sharedPath("corpora/earnings21", ...parts);
const linesOf = (...parts: string[]): string[] =>
  gunzipSync(readFileSync(inCorpus(...parts)))
    .toString()
    .trim()
    .split("\n");

function readCall(system: string, id: string): Call {
  return {
    said: linesOf("references", `${id}.nlp.gz`)
      .slice(1)
      .map((line) => line.split("|")[0]),
    heard: linesOf(system, `${id}.ctm.gz`).map((line) => line.split(/\s+/).slice(2, 6)),
  };
}

function readCalls(system: string): Call[] {
  return readdirSync(inCorpus(system)).map((file) => readCall(system, file.split(".")[0]));
}

/** The first calls end to end, cut at the call that passes the given length. */
function joined(calls: readonly Call[], hours: number): Call {
  const parts: Call[] = [];
  for (let offset = 0; offset < hours * 3600; ) {
    const { said, heard } = calls[parts.length % calls.length];
    const shifted = heard.map(([start, ...rest]) => [(Number(start) + offset).toFixed(2), ...rest]);
    parts.push({ said, heard: shifted });
    offset = Number(shifted[shifted.length - 1][0]) + 1;
  }
  return { said: parts.flatMap(({ said }) => said), heard: parts.flatMap(({ heard }) => heard) };
}

/** Three words each, with about one in seven wrong. */
function tinyRecordings(calls: readonly Call[]): Call[] {
  const lines = calls.flatMap(({ heard }) => heard);
  return Array.from({ length: 100_000 }, (_, index) => {
    const from = (3 * index) % (lines.length - 3);
    const heard = lines.slice(from, from + 3).map(([, ...rest], at) => [`${at}.00`, ...rest]);
    return { heard, said: heard.map(([, , word], at) => ((from + at) % 7 === 0 ? lines[index][2] : word)) };
  });
}

/** Each word as one or two Han characters, and the reference with no spaces. */
function unspaced({ said, heard }: Call): Call {
  const han = (word: string): string => {
    const hash = [...word.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9_000_000, 7);
    return String.fromCharCode(0x4e00 + (hash % 3000), 0x4e00 + Math.floor(hash / 3000)).slice(
      0,
      word.length > 3 ? 2 : 1,
    );
  };
  return {
    said: [said.map(han).join("")],
    heard: heard.map(([start, duration, word, confidence]) => [start, duration, han(word), confidence]),
  };
}

/** A CTM and a Kaldi `text`. */
function written(name: string, calls: readonly Call[]): [hypothesis: string, reference: string] {
  const ctm = calls.flatMap(({ heard }, index) => heard.map((fields) => `call${index} A ${fields.join(" ")}\n`));
  const text = calls.map(({ said }, index) => `call${index} ${said.join(" ")}\n`);
  return [scratchPath(`${name}.ctm`, () => ctm.join("")), scratchPath(`${name}.txt`, () => text.join(""))];
}

function evaluate(hypothesis: string, reference: string, normalize: string = "none"): { argv: string[] } {
  return { argv: sureword("evaluate", "--hyp", hypothesis, "--ref", reference, "--normalize", normalize) };
}

const WORK = "`evaluate --normalize none`";

function againstJiwer(input: string, name: string, calls: readonly Call[]): Case {
  const files = written(name, calls);
  const peer = { name: "jiwer", argv: [python, "-c", JIWER, ...files, "process_words", " "] };
  return { work: WORK, input, ours: evaluate(...files), peer };
}

/** sclite gets the words as TRN, since it does not finish on one STM segment of this length. We also judge confidences. */
function againstSclite(): Case {
  const call = readCall("rev-kaldi", ONE_HOUR);
  const trn = (name: string, words: readonly string[]): string[] => [
    scratchPath(name, () => `${words.join(" ")} (call_0)\n`),
    "trn",
  ];
  const reference = trn("hour.ref", call.said);
  const hypothesis = trn(
    "hour.hyp",
    call.heard.map(([, , word]) => word),
  );
  const argv = ["sctk", "sclite", "-r", ...reference, "-h", ...hypothesis, "-i", "spu_id", "-o", "sum", "stdout"];
  const ours = evaluate(...written("hour", [call]));
  return { work: WORK, input: "one hour-long call", ours, peer: { name: "sclite", argv }, floor: 40, target: 100 };
}

function againstJiwerScript(system: string, input: string): Case {
  const argv = [python, sharedPath("peers/jiwer_wer.py"), inCorpus("references"), inCorpus(system)];
  return { work: WORK, input, ours: evaluate(inCorpus(system), inCorpus("references")), peer: { name: "jiwer", argv } };
}

function englishAgainstNone(): Case {
  const folders = [inCorpus("rev-kaldi"), inCorpus("references")] as const;
  const peer = { ...evaluate(...folders), name: "`--normalize none`" };
  const ours = evaluate(...folders, "english");
  return { work: "`evaluate --normalize english`", input: "33 calls", ours, peer, floor: 1 / 3, target: 1 / 1.3 };
}

export default function* cases(): Iterable<Case> {
  const calls = readCalls("rev-kaldi");
  yield againstSclite();
  yield { ...againstJiwerScript("rev-kaldi", "33 calls, 18% errors"), floor: 0.7, target: 2 };
  yield englishAgainstNone();
  yield againstJiwerScript("librispeech-kaldi", "33 calls, over 50% errors");
  const [first] = calls;
  yield againstJiwer("30 seconds", "short", [{ said: first.said.slice(0, 75), heard: first.heard.slice(0, 75) }]);
  yield againstJiwer("330 calls", "many", Array.from({ length: 10 }, () => calls).flat());
  const mismatched = calls.map(({ heard }, index) => ({ heard, said: calls[(index + 1) % calls.length].said }));
  yield againstJiwer("33 calls, each against another's reference", "unrelated", mismatched);
  yield againstJiwer("100,000 recordings of three words", "tiny", tinyRecordings(calls));

  const ten = joined(calls, 10);
  const tenHours = againstJiwer("ten hours against one unsegmented reference", "ten-hours", [ten]);
  yield tenHours;
  const ours = evaluate(...written("thirty-hours", [joined(calls, 30)]));
  yield { work: WORK, input: "thirty hours", ours, peer: { ...tenHours.ours, name: "itself on ten" }, target: 1 / 3 };

  const marked = ten.said.map((word, at) => (at % 2000 === 0 ? `{ ${word} / @ }` : word));
  const trn = scratchPath("ten-hours.trn", () => `${marked.join(" ")} (call0)\n`);
  yield {
    work: WORK,
    input: "ten hours with 50 alternations",
    ours: evaluate(written("ten-hours", [ten])[0], trn),
    peer: { ...tenHours.ours, name: "itself without them" },
  };

  const files = written("unspaced", calls.map(unspaced));
  yield {
    work: "`evaluate --normalize basic`",
    input: "33 calls in a script without spaces",
    ours: evaluate(...files, "basic"),
    peer: { name: "jiwer", argv: [python, "-c", JIWER, ...files, "process_characters", ""] },
  };
}
