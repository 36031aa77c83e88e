import { inputError } from "@sureword/core";
import type { Scanner } from "../text/scanner.js";
import { NO_WORD, type Vocabulary } from "../text/vocabulary.js";
import type { KaldiWords } from "./kaldi.js";
import type { Entry, Slot } from "./lattice.js";

const OPEN = 91;
const CLOSE = 93;
/** Decoders add in single precision, so a posterior may pass its total by a little. */
const ROUNDING = 1.01;

function isAlone(scanner: Scanner, byte: number): boolean {
  return scanner.end === scanner.start + 1 && scanner.bytes[scanner.start] === byte;
}

function addPosterior(scanner: Scanner, slot: Slot, word: number, total: number): void {
  scanner.nextField();
  const posterior = scanner.number("a word's posterior") / total;
  if (posterior < 0 || posterior > ROUNDING) throw scanner.unexpected(`a posterior from 0 to ${total}`);
  slot.set(word, (slot.get(word) ?? 0) + posterior);
}

/** What `lattice-mbr-decode` writes: `id [ word posterior word posterior ] [ … ]`, one utterance a line. */
export function* readKaldiSausages(scanner: Scanner, words: KaldiWords): Iterable<Entry> {
  while (scanner.nextLine()) {
    const id = scanner.text();
    const slots: Slot[] = [];
    words.numbered = true;
    while (scanner.nextField()) {
      if (!isAlone(scanner, OPEN)) throw scanner.unexpected('"[" to open a slot');
      const slot: Slot = new Map();
      while (scanner.nextField() && !isAlone(scanner, CLOSE)) {
        addPosterior(scanner, slot, words.read(scanner, scanner.start, scanner.end), 1);
      }
      if (!isAlone(scanner, CLOSE)) throw scanner.unexpected('"]" to close a slot');
      slots.push(slot);
    }
    if (slots.length === 0) continue;
    yield { id, file: scanner.file, line: scanner.line, graph: { kind: "sausage", slots }, numbered: words.numbered };
  }
}

type Mesh = { id?: string; readonly line: number; size?: number; total: number; readonly slots: Map<number, Slot> };

function finishMesh({ id, line, size, slots }: Mesh, file: string): Entry {
  if (size !== undefined && size !== slots.size) {
    throw inputError(`this mesh has ${slots.size} slots, but numaligns says ${size}; is it cut short?`, file, line);
  }
  const ordered = [...slots].sort(([left], [right]) => left - right).map(([, slot]) => slot);
  return { id, file, line, graph: { kind: "sausage", slots: ordered } };
}

function readAlign(scanner: Scanner, mesh: Mesh, vocabulary: Vocabulary): void {
  const place = scanner.wholeNumber("a slot's number");
  const slot: Slot = new Map([[NO_WORD, 0]]);
  while (scanner.nextField()) {
    addPosterior(scanner, slot, vocabulary.ofBytes(scanner.bytes, scanner.start, scanner.end), mesh.total);
  }
  mesh.slots.set(place, slot);
}

/** SRILM's word meshes, from its wlat-format(5). Posteriors are shares of the mass on the `posterior` line. */
export function* readMeshes(scanner: Scanner, vocabulary: Vocabulary): Iterable<Entry> {
  let mesh: Mesh | undefined;
  while (scanner.nextLine()) {
    const keyword = scanner.text();
    if (mesh && keyword === "name" && mesh.slots.size > 0) {
      yield finishMesh(mesh, scanner.file);
      mesh = undefined;
    }
    mesh ??= { line: scanner.line, total: 1, slots: new Map() };
    if (!/^(name|numaligns|posterior|align|info|reference|hyps|transposterior|time|#.*)$/.test(keyword)) {
      throw scanner.unexpected("a line of a word mesh, such as align");
    }
    scanner.nextField();
    if (keyword === "name") mesh.id = scanner.text();
    else if (keyword === "numaligns") mesh.size = scanner.wholeNumber("the number of slots");
    else if (keyword === "align") readAlign(scanner, mesh, vocabulary);
    else if (keyword === "posterior") mesh.total = scanner.number("the total posterior");
    if (mesh.total <= 0) throw scanner.unexpected("a total posterior above 0");
  }
  if (mesh) yield finishMesh(mesh, scanner.file);
}
