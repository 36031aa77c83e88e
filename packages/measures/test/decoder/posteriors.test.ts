import { seededRandom } from "@sureword/core";
import { expect, test } from "vitest";
import { buildLattice, Links } from "../../src/decoder/lattice/lattice.js";
import { alignPaths, confusionNetwork } from "../../src/decoder/lattice/network.js";
import { incomingShares, linkPosteriors } from "../../src/decoder/lattice/posteriors.js";
import { posteriors } from "./evidence.js";

const SCALE = 0.3;
const seeds = Array.from({ length: 200 }, (_, seed) => seed + 1);

/** A chain of up to 7 nodes with random jumps, in shuffled order. Word 0 is the empty word. */
function randomGraph(seed: number, wordOf: (link: number, pick: (count: number) => number) => number) {
  const random = seededRandom(seed);
  const pick = (count: number) => Math.floor(random() * count);
  const end = 1 + pick(6);
  const pairs = Array.from({ length: end }, (_, node) => [node, node + 1]);
  for (let jumps = pick(9); jumps > 0; jumps--) {
    const from = pick(end);
    pairs.splice(pick(pairs.length), 0, [from, from + 1 + pick(end - from)]);
  }
  const arcs = pairs.map(([from, to], link) => ({
    from,
    to,
    word: wordOf(link, pick),
    acoustic: -8 * random(),
    language: -2 * random(),
  }));
  const links = new Links();
  for (const { from, to, word, acoustic, language } of arcs) links.add(from, to, word, acoustic, language);
  const lattice = buildLattice(links, { nodes: end + 1, start: 0, end }, { file: "random", line: 1 });
  return { paths: listPaths(arcs, end), lattice };
}

function listPaths(arcs, end: number) {
  const onward = (node: number) =>
    node === end
      ? [[]]
      : arcs.flatMap((arc) => (arc.from === node ? onward(arc.to).map((rest) => [arc, ...rest]) : []));
  const paths = onward(0).map((path) => ({
    words: path.map(({ word }) => word),
    weight: Math.exp(sum(path.map(({ acoustic, language }) => SCALE * acoustic + language))),
  }));
  const total = sum(paths.map(({ weight }) => weight));
  return paths.map(({ words, weight }) => ({ words, posterior: weight / total }));
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test("a link's posterior is the sum over the paths through it", () => {
  for (const seed of seeds) {
    const { paths, lattice } = randomGraph(seed, (link) => link + 1);
    linkPosteriors(lattice, incomingShares(lattice, SCALE)).forEach((posterior, link) => {
      const through = paths.filter(({ words }) => words.includes(lattice.word[link]));
      expect(posterior).toBeCloseTo(sum(through.map((path) => path.posterior)), 12);
    });
  }
});

test("slots sum to 1, and give no word more than its expected count over all paths", () => {
  for (const seed of seeds) {
    const { paths, lattice } = randomGraph(seed, (_link, pick) => pick(4));
    const shares = incomingShares(lattice, SCALE);
    const hypothesis = Uint32Array.from(paths[seed % paths.length].words.filter(Boolean));
    const { slots } = confusionNetwork(alignPaths(lattice, shares, hypothesis), shares);
    for (const slot of slots) expect(sum([...slot.values()])).toBeCloseTo(1, 7);
    for (const word of [1, 2, 3]) {
      const expected = sum(
        paths.map(({ words, posterior }) => posterior * words.filter((said) => said === word).length),
      );
      expect(sum(slots.map((slot) => slot.get(word) ?? 0))).toBeLessThanOrEqual(expected + 1e-7);
    }
  }
});

test("wp is the sum over the paths that have the word in its place", async () => {
  for (const seed of seeds) {
    // Three places with two words each, on a trellis whose states make the places depend on one another.
    const random = seededRandom(seed);
    const layers = [[0], [1, 2], [3, 4], [5]];
    const arcs = [0, 1, 2].flatMap((place) =>
      layers[place].flatMap((from) =>
        layers[place + 1].flatMap((to) =>
          ["a", "b"].map((letter) => ({
            from,
            to,
            word: letter + place,
            acoustic: -9 * random(),
            language: -random(),
          })),
        ),
      ),
    );
    const lines = arcs.map(
      ({ from, to, word, acoustic, language }) => `${from} ${to} ${word} ${-language},${-acoustic},`,
    );
    const found = await posteriors("a0 b1 a2", `u\n${lines.join("\n")}\n5\n`, { acousticScale: SCALE });
    const paths = listPaths(arcs, 5);
    const expected = ["a0", "b1", "a2"].map((word) =>
      sum(paths.filter(({ words }) => words.includes(word)).map(({ posterior }) => posterior)),
    );
    expect(found).toEqual(expected.map((value) => expect.closeTo(value, 7)));
  }
});

test("a long utterance with scores far below what a float can exponentiate keeps its posteriors", async () => {
  const count = 3000;
  const lines = Array.from({ length: count }, (_, at) => `${at} ${at + 1} w${at} 0,9000,\n${at} ${at + 1} x 1,9000,`);
  const text = lines.map((_line, at) => `w${at}`).join(" ");
  const found = await posteriors(text, `u\n${lines.join("\n")}\n${count}\n`, { acousticScale: 1 });
  expect(found).toEqual(Array(count).fill(expect.closeTo(1 / (1 + Math.exp(-1)), 4)));
});
