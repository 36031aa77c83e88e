import type { Scanner } from "../text/scanner.js";
import { NO_WORD, type Vocabulary } from "../text/vocabulary.js";
import { buildLattice, type Entry, type Lattice, Links, type Place } from "./lattice.js";

const START = 0;
const END = 1;
/** SRILM's unit: a logarithm to base 1.0001, divided by 1024. */
const BYTELOG = 1024 * Math.log(1.0001);

/** Gathers an n-best list as a lattice with one chain of links for each hypothesis. */
class Hypotheses {
  private readonly links = new Links();
  private nodes = 2;

  add(words: readonly number[], acoustic: number, language: number): void {
    let node = START;
    for (const word of words) {
      this.links.add(node, this.nodes, word, 0, 0);
      node = this.nodes++;
    }
    this.links.add(node, END, NO_WORD, acoustic, language);
  }

  /** Adds all the paths of a lattice. */
  addLattice({ firstInto, from, word, acoustic, language }: Lattice): void {
    const last = firstInto.length - 2;
    const place = (node: number): number => (node === 0 ? START : node === last ? END : this.nodes + node - 1);
    for (let node = 1; node <= last; node++) {
      for (let link = firstInto[node]; link < firstInto[node + 1]; link++) {
        this.links.add(place(from[link]), place(node), word[link], acoustic[link], language[link]);
      }
    }
    this.nodes += Math.max(0, last - 1);
  }

  finish({ file, line }: Place): Entry {
    const lattice = buildLattice(this.links, { nodes: this.nodes, start: START, end: END }, { file, line });
    return { file, line, graph: { ...lattice, isList: true } };
  }
}

function mergeList(id: string, entries: readonly Entry[]): Entry {
  const hypotheses = new Hypotheses();
  for (const { graph } of entries) if (graph.kind === "lattice") hypotheses.addLattice(graph);
  return { ...hypotheses.finish(entries[0]), id, numbered: entries.every((entry) => entry.numbered) };
}

function hasOnePath({ graph }: Entry): boolean {
  return graph.kind === "lattice" && graph.from.length === graph.firstInto.length - 2;
}

/**
 * Kaldi's `lattice-to-nbest` writes each hypothesis as a lattice of one path, named `utterance-1`, `utterance-2`…
 * Ordinary ids can end so too, so an archive counts as lists only if all its lattices keep to that pattern.
 */
export function* mergeRanked(archive: Iterable<Entry>): Iterable<Entry> {
  let lists: Map<string, Entry[]> | undefined = new Map();
  for (const entry of archive) {
    const [, id, rank] = /^(.*)-([1-9]\d*)$/.exec(entry.id ?? "") ?? [];
    const list = lists?.get(id) ?? [];
    if (lists && Number(rank) === list.length + 1 && hasOnePath(entry)) {
      list.push(entry);
      lists.set(id, list);
      continue;
    }
    for (const held of lists?.values() ?? []) yield* held;
    lists = undefined;
    yield entry;
  }
  for (const [id, list] of lists ?? []) yield mergeList(id, list);
}

function restOfLine(scanner: Scanner, vocabulary: Vocabulary): number[] {
  const words: number[] = [];
  while (scanner.nextField()) words.push(vocabulary.ofBytes(scanner.bytes, scanner.start, scanner.end));
  return words;
}

/** `word ( st: 0.1 et: 0.4 g: -5 a: -90 )`. A unit that ends within the word before it is one of that word's phones. */
function readTimedWords(scanner: Scanner, vocabulary: Vocabulary): number[] {
  const words: number[] = [];
  let wordEnd = -Infinity;
  while (scanner.nextField()) {
    const word = vocabulary.ofBytes(scanner.bytes, scanner.start, scanner.end);
    scanner.nextField();
    const [start, end] = ["st:", "et:", "g:", "a:"].map((label) => {
      if (!scanner.nextField() || scanner.text() !== label) throw scanner.unexpected(`"${label}"`);
      scanner.nextField();
      return scanner.number(`a number after ${label}`);
    });
    scanner.nextField();
    if (end <= wordEnd && start < wordEnd) continue;
    wordEnd = end;
    words.push(word);
  }
  return words;
}

/** The two layouts of SRILM's nbest-format(5) that open with `NBestList`. Each line starts with a total in brackets. */
export function readDecipherList(scanner: Scanner, vocabulary: Vocabulary): Entry {
  scanner.nextLine();
  const place = { file: scanner.file, line: scanner.line };
  const isTimed = scanner.text() === "NBestList2.0";
  const hypotheses = new Hypotheses();
  while (scanner.nextLine()) {
    if (!/^\(.*\)$/.test(scanner.text())) throw scanner.unexpected("a score in brackets");
    const total = scanner.number("a score in brackets", scanner.start + 1, scanner.end - 1);
    const words = isTimed ? readTimedWords(scanner, vocabulary) : restOfLine(scanner, vocabulary);
    hypotheses.add(words, total * BYTELOG, 0);
  }
  return hypotheses.finish(place);
}

/** SRILM's own layout: `acoustic language count words…`, in base-10 logarithms. */
export function readSrilmList(scanner: Scanner, vocabulary: Vocabulary): Entry {
  const place = { file: scanner.file, line: scanner.line };
  const hypotheses = new Hypotheses();
  while (scanner.nextLine()) {
    const acoustic = scanner.number("an acoustic score");
    scanner.nextField();
    const language = scanner.number("a language score");
    scanner.nextField();
    scanner.wholeNumber("the number of words");
    const words = restOfLine(scanner, vocabulary);
    hypotheses.add(words, acoustic * Math.LN10, language * Math.LN10);
  }
  return hypotheses.finish(place);
}

/** `id score words…` on each line, where the score is a natural logarithm and higher is better. */
export function* readScoredLists(scanner: Scanner, vocabulary: Vocabulary): Iterable<Entry> {
  const lists = new Map<string, { line: number; hypotheses: Hypotheses }>();
  while (scanner.nextLine()) {
    const id = scanner.text();
    const list = lists.get(id) ?? { line: scanner.line, hypotheses: new Hypotheses() };
    lists.set(id, list);
    scanner.nextField();
    const score = scanner.number("an id, then a hypothesis's log score");
    list.hypotheses.add(restOfLine(scanner, vocabulary), score, 0);
  }
  for (const [id, { line, hypotheses }] of lists) yield { ...hypotheses.finish({ file: scanner.file, line }), id };
}
