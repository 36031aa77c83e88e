import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { cliPath, sureword, tempFolder } from "../../../test/support/cli.js";
import { asCtm, asReferences, asWhisper, madeUpRecordings } from "../../../test/support/corpus.js";

const made = madeUpRecordings();
const unseen = madeUpRecordings({ seed: 2, recordings: 3, prefix: "new" });
const whisper = (folder: string, recordings: typeof made) =>
  Object.fromEntries(recordings.map((recording) => [`${folder}/${recording.id}.json`, asWhisper(recording)]));
const cwd = tempFolder({
  "hyp.ctm": asCtm(made),
  text: asReferences(made),
  "new.ctm": asCtm(unseen),
  "new.ctm.gz": gzipSync(asCtm(unseen)),
  ...whisper("labelled", made),
  ...whisper("première séance", unseen),
  "première séance/new1.txt": "what Whisper writes beside its JSON",
  "première séance/new1.wav": "RIFF",
  "vosk.json": JSON.stringify({ result: [{ conf: 1, start: 0, end: 1, word: "the" }], text: "the" }),
});
const run = (line: string, ...more: string[]) => sureword([...line.split(" "), ...more], { cwd });
const read = (name: string) => readFileSync(join(cwd, name), "utf8");
const rows = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split(" "));

const trained = run("train --hyp hyp.ctm --ref text -o model.json");
const scored = run("score --model model.json --hyp new.ctm");

describe("train", () => {
  it("sets the model beside the recogniser and plain calibration", () => {
    expect(trained.stdout).toMatch(/recogniser's confidence.*\n.*Plain calibration.*\n.*This model/);
    expect(trained.status).toBe(0);
  });

  it.each([
    ["train --hyp hyp.ctm --ref text -o m.json --aggregator chocket", 'did you mean "choquet"'],
    ["train --hyp hyp.ctm --ref text -o m.json --measures confidense", 'did you mean "confidence"'],
    ["train --hyp hyp.ctm --reff text -o m.json", "Did you mean --ref"],
    ["trian", "Did you mean train"],
    ["train --hyp hyp.ctm -o m.json", "--ref"],
    ["score --hyp hyp.ctm --segments text", "--lattices"],
    ["train --hyp hyp.ctm --ref text -o text", "is an input"],
  ])("answers `%s` as bad usage", (line, message) => {
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it("names the flag that a chosen measure needs", () => {
    expect(run("train --hyp hyp.ctm --ref text -o m.json --measures wp")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--lattices"),
    });
    expect(existsSync(join(cwd, "m.json"))).toBe(false);
  });

  it("works from segment scores when words have none, and says so", () => {
    const files = Object.fromEntries(made.map((one) => [`in/${one.id}.json`, asWhisper(one, { wordScores: false })]));
    const folder = tempFolder({ ...files, text: asReferences(made) });
    const result = sureword("train --hyp in --ref text -o model.json".split(" "), { cwd: folder });
    expect(result).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/working from avg_logprob.*word_timestamps/),
    });
  });
});

describe("score", () => {
  it("leaves words and times untouched, in order, and gives each a probability", () => {
    expect(rows(scored.stdout).map((row) => row.slice(0, 5))).toEqual(
      rows(asCtm(unseen)).map((row) => row.slice(0, 5)),
    );
    expect(rows(scored.stdout).every((row) => Number(row[5]) > 0 && Number(row[5]) < 1)).toBe(true);
    expect(scored.stderr).toMatch(/worst first:\n +\d+\.\d% +new\d/);
  });

  it("gives the same from a gzip file and from a pipe, zipped or not", () => {
    expect(run("score --model model.json --hyp new.ctm.gz -o out.ctm.gz").status).toBe(0);
    expect(gunzipSync(readFileSync(join(cwd, "out.ctm.gz"))).toString()).toBe(scored.stdout);
    for (const input of [asCtm(unseen), gzipSync(asCtm(unseen))]) {
      expect(sureword("score --model model.json --hyp -".split(" "), { cwd, input }).stdout).toBe(scored.stdout);
    }
  });

  it("passes on the recogniser's confidence without a model, and says that it is not calibrated", () => {
    const { stdout, stderr } = run("score --hyp new.ctm");
    expect(rows(stdout).map((row) => Number(row[5]))).toEqual(rows(asCtm(unseen)).map((row) => Number(row[5])));
    expect(stderr).toContain("not calibrated");
  });

  describe("with a model of Whisper's", () => {
    run("train --hyp labelled --ref text -o whisper.json");

    it("gives a folder for a folder, reading the JSON among Whisper's several files", () => {
      expect(run("score --model whisper.json --format same -o out --hyp", "première séance").status).toBe(0);
      expect(readdirSync(join(cwd, "out"))).toEqual(["new1.json", "new2.json", "new3.json"]);
    });

    it("never overwrites an input", () => {
      const result = run("score --model whisper.json --format same --hyp labelled -o labelled");
      expect(result.stderr).toContain("is an input");
      expect(read("labelled/talk1.json")).toBe(asWhisper(made[0]));
    });

    it("refuses another vendor's output unless forced", () => {
      expect(run("score --model whisper.json --hyp vosk.json")).toMatchObject({
        status: 1,
        stdout: "",
        stderr: expect.stringMatching(/vosk.*--force/i),
      });
      expect(run("score --model whisper.json --hyp vosk.json --force").status).toBe(0);
    });
  });

  it("refuses input that lacks the model's evidence", () => {
    const input = asCtm(unseen).replace(/ \S+$/gm, "");
    expect(sureword("score --model model.json --hyp -".split(" "), { cwd, input })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"confidence"'),
    });
  });

  it("warns when scores are distributed very differently from training, and only then", () => {
    const input = asCtm(unseen).replace(/\S+$/gm, (value) => (Number(value) / 2).toFixed(3));
    expect(sureword("score --model model.json --hyp -".split(" "), { cwd, input }).stderr).toContain(
      "very differently",
    );
    expect(scored.stderr).not.toContain("very differently");
  });
});

describe("faults", () => {
  const many = asCtm(madeUpRecordings({ recordings: 200 }));

  it("name one bad file of a folder and write nothing, or skip it when told to", () => {
    const folder = tempFolder({ ...whisper("in", unseen), "in/new2.json": '{"segments": [' });
    const line = "score --hyp in --format same -o out/".split(" ");
    expect(sureword(line, { cwd: folder })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("in/new2.json"),
    });
    expect(readdirSync(join(folder, "out"))).toEqual([]);
    expect(sureword([...line, "--skip-bad"], { cwd: folder })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Skipped 1 bad file:\n +in\/new2.json/),
    });
    expect(readdirSync(join(folder, "out"))).toEqual(["new1.json", "new3.json"]);
  });

  it("name a gzip file that is cut short", () => {
    writeFileSync(join(cwd, "cut.ctm.gz"), gzipSync(many).subarray(0, 5000));
    expect(run("score --hyp cut.ctm.gz").stderr).toBe("error: cut.ctm.gz: the gzip file is cut short\n");
  });

  it("end quietly when the reader closes the pipe", () => {
    const folder = tempFolder({ "many.ctm": many });
    const script = 'set -o pipefail; "$0" "$1" score --hyp many.ctm | head -1';
    expect(
      spawnSync("bash", ["-c", script, process.execPath, cliPath], { cwd: folder, encoding: "utf8" }),
    ).toMatchObject({ status: 0, stderr: "" });
  });

  it("leave the earlier file whole when there is no room for the new one", () => {
    const folder = tempFolder({ "many.ctm": many, "out.ctm": "earlier" });
    const script = 'ulimit -f 64; "$0" "$1" score --hyp many.ctm -o out.ctm';
    const { status, stderr } = spawnSync("bash", ["-c", script, process.execPath, cliPath], {
      cwd: folder,
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^error: out.ctm: .*\n$/) });
    expect(readdirSync(folder)).toEqual(["many.ctm", "out.ctm"]);
    expect(readFileSync(join(folder, "out.ctm"), "utf8")).toBe("earlier");
  });

  it.each(["SIGINT", "SIGKILL"] as const)("leave the earlier file whole on %s", async (signal) => {
    const folder = tempFolder({ "out.ctm": "earlier" });
    const child = spawn(process.execPath, [cliPath, ..."score --hyp - -o out.ctm".split(" ")], { cwd: folder });
    child.stdin.on("error", () => {}).write(many);
    while (readdirSync(folder).length < 2 && child.exitCode === null) await setTimeout(20);
    child.kill(signal);
    expect((await once(child, "exit"))[1]).toBe(signal);
    expect(readFileSync(join(folder, "out.ctm"), "utf8")).toBe("earlier");
    if (signal === "SIGINT") expect(readdirSync(folder)).toEqual(["out.ctm"]);
  });
});

describe("filter", () => {
  it("parts the input's lines between what is kept and what is rejected", () => {
    const result = run(
      "filter --model model.json --hyp new.ctm --unit word --max-error 10% -o kept.ctm --rejected rest.ctm",
    );
    expect(result.stderr).toMatch(
      /Kept [\d,]+ words.*minutes[\s\S]*at most 10.00% with 90% confidence[\s\S]*cannot count/,
    );
    expect([...rows(read("kept.ctm")), ...rows(read("rest.ctm"))].sort()).toEqual(rows(scored.stdout).sort());
    const wrong = rows(read("kept.ctm")).filter((row) => row[4].endsWith("ish"));
    expect(wrong.length / rows(read("kept.ctm")).length).toBeLessThan(0.1);
  });

  it("names the lowest rate that the labelled data supports, and accepts that rate", () => {
    const { status, stderr } = run("filter --model model.json --hyp new.ctm --max-error 0.001");
    const lowest = /lowest rate that it can support is ([\d.]+)/.exec(stderr)?.[1] as string;
    expect(status).toBe(1);
    expect(run("filter --model model.json --hyp new.ctm --max-error", lowest).status).toBe(0);
  });

  it("keeps a share", () => {
    expect(rows(run("filter --model model.json --hyp new.ctm --unit word --keep 0.5").stdout).length / 900).toBeCloseTo(
      0.5,
      1,
    );
  });

  it("writes a Kaldi data folder whose files agree", () => {
    expect(run("filter --model model.json --hyp new.ctm --keep 0.5 --format kaldi -o data").status).toBe(0);
    const ids = (name: string) => rows(read(`data/${name}`)).map(([id]) => id);
    expect(ids("text")).toEqual(ids("segments"));
    expect(ids("utt2spk")).toEqual(ids("text").toSorted());
  });
});

it("explain gives shares that sum to 1, and the reasons for one word", () => {
  run("train --hyp hyp.ctm --ref text -o fused.json --aggregator choquistic");
  const { measures, importance, interaction } = JSON.parse(run("explain fused.json --json").stdout);
  expect(importance.reduce((sum: number, share: number) => sum + share)).toBeCloseTo(1, 6);
  expect([importance.length, interaction.length]).toEqual([measures.length, measures.length]);
  expect(run("explain fused.json --hyp new.ctm --word theish").stdout).toMatch(/\[theish\].*0\.\d{3} +\S+ -\d/);
});

it.each(["demo", "evaluate", "train", "score", "compare", "explain", "filter", "review", "list"])(
  "%s --help has an example",
  (command) => {
    expect(run(`${command} --help`).stdout).toContain(`\n  sureword ${command}`);
  },
);
