import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sharedPath } from "../../../../test/support/shared.js";
import { attach, compute, posteriors, recording } from "./evidence.js";

function sample(path: string) {
  const bytes = readFileSync(sharedPath("formats", path));
  return path.endsWith(".gz") ? gunzipSync(bytes) : bytes;
}

test.each(["kaldi-lattice/text.lat", "htk-slf/words-on-links.slf"])(
  "%s agrees with lattice-mbr-decode",
  async (path) => {
    const table = sample("kaldi-lattice/text.words.txt").toString().trim().split("\n");
    const symbols = new Map(table.map((line) => line.split(" ").reverse()));
    const found = await posteriors(
      "but it didn't elaborate",
      { "u.lat": sample(path) },
      { acousticScale: 0.1, symbols },
    );
    expect(found).toEqual([0, 1, 1, 1].map((value) => expect.closeTo(value, 6)));
  },
);

test("a decoder's HTK lattice gives the posterior that its own links state", async () => {
  // The p= fields of the links into this word, which are logarithms, add up to 0.914.
  const found = await posteriors("მმ", { "u.lat": sample("htk-slf/words-on-nodes.lat.gz") });
  expect(found).toEqual([expect.closeTo(0.914, 2)]);
});

test("a Sphinx-4 lattice, in base 1.0001, is sure of the word that all its paths share", async () => {
  const found = await posteriors("the green one right in the middle", { "u.slf": sample("htk-slf/sphinx4.slf") });
  expect([found[1], found[6]]).toEqual([expect.closeTo(1, 3), expect.closeTo(1, 3)]);
});

test("a Kaldi lattice with alignments gives the odds of its graph costs", async () => {
  // The two paths cost -ln 0.2 and -ln 0.8.
  const found = await posteriors("2 3 5 2 6 7 8", { "u.txt": sample("kaldi-lattice/text-with-alignments.ark.txt") });
  expect(found).toEqual([0.8, 0.8, 1, 1, 1, 1, 1].map((value) => expect.closeTo(value, 6)));
});

test.each([
  ["kaldi-binary/scaled.lats", /lattice-copy ark:/],
  ["kaldi-binary/1.sau", /copy-post ark:/],
])("%s gets the command that turns it into text", async (path, command) => {
  await expect(posteriors("a", sample(path))).rejects.toThrow(command);
});

test.each(["kenlm-toy", "srilm-bigram", "kaldi-trigram"])(
  "%s.arpa gives a word its listed probability",
  async (name) => {
    const lm = sample(`arpa/${name}.arpa`);
    const [, listed, word] = /^(-[\d.]+)\s+([a-z]+)\s/m.exec(lm.toString());
    const [target] = await attach([recording("u", word)], { lm });
    expect(compute("lm", target)["lm:word-alone"]).toEqual([expect.closeTo(Number(listed), 5)]);
  },
);
