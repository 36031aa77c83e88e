import { Step } from "../judge/judgement.js";
import { Restriction } from "./pattern.js";
import type { Link, ReadingGraph, ReadingNode } from "./reading-graph.js";
import type { StepList } from "./step-list.js";

// A substitution costs less than a gap and a detour. If it cost more, as in sclite, "0.5" would be read as "point five"
// to make its difference from "one point five" a deletion, and the wrong word would be called right.
const GAP_COST = 100;
const SUBSTITUTION_COST = 101;
const DETOUR_COST = 2;
const UNREACHED = 2 ** 30;
const LOOSE = Restriction.whole | Restriction.ambiguous;

function pairCost(said: ReadingNode, written: ReadingNode): number {
  const either = said.restriction | written.restriction;
  if (said.token !== written.token) return either & Restriction.whole ? UNREACHED : SUBSTITUTION_COST;
  return said.restriction & written.restriction & Restriction.ambiguous && either === LOOSE ? UNREACHED : 0;
}

/** The cheapest cost of each pair of nodes, and the cell that it came from. One loop, since it is the hot one. */
function fillTable(hypothesis: readonly ReadingNode[], reference: readonly ReadingNode[]): [Int32Array, Int32Array] {
  const width = reference.length;
  const costs = new Int32Array(hypothesis.length * width);
  const origins = new Int32Array(costs.length);
  for (let row = 0; row < hypothesis.length; row++) {
    const said = hypothesis[row];
    for (let column = row === 0 ? 1 : 0; column < width; column++) {
      const written = reference[column];
      let best = UNREACHED;
      let origin = 0;
      const pair = pairCost(said, written);
      const mayInsert = !(said.restriction & Restriction.whole) && !written.sealed;
      for (const up of said.links) {
        if (pair !== UNREACHED) {
          for (const left of written.links) {
            const cell = up.from * width + left.from;
            const cost = costs[cell] + pair + DETOUR_COST * (up.detours + left.detours);
            if (cost < best) {
              best = cost;
              origin = cell;
            }
          }
        }
        const cost = costs[up.from * width + column] + GAP_COST + DETOUR_COST * up.detours;
        if (mayInsert && cost < best) {
          best = cost;
          origin = up.from * width + column;
        }
      }
      if (!(written.restriction & Restriction.whole) && !said.sealed) {
        for (const left of written.links) {
          const cost = costs[row * width + left.from] + GAP_COST + DETOUR_COST * left.detours;
          if (cost < best) {
            best = cost;
            origin = row * width + left.from;
          }
        }
      }
      costs[row * width + column] = best;
      origins[row * width + column] = origin;
    }
  }
  return [costs, origins];
}

function bestEnd(costs: Int32Array, width: number, rows: readonly Link[], columns: readonly Link[]): number {
  let best = UNREACHED;
  let end = 0;
  for (const row of rows) {
    for (const column of columns) {
      const cell = row.from * width + column.from;
      const cost = costs[cell] + DETOUR_COST * (row.detours + column.detours);
      if (cost >= best) continue;
      best = cost;
      end = cell;
    }
  }
  return end;
}

/** Aligns the two readings, one from each graph, that differ least, and adds the steps to `list`. */
export function alignBestReadings(hypothesis: ReadingGraph, reference: ReadingGraph, list: StepList): void {
  const width = reference.nodes.length;
  const [costs, origins] = fillTable(hypothesis.nodes, reference.nodes);
  const cells: number[] = [];
  for (let cell = bestEnd(costs, width, hypothesis.ends, reference.ends); cell > 0; cell = origins[cell])
    cells.push(cell);
  for (const cell of cells.reverse()) {
    const said = hypothesis.nodes[Math.floor(cell / width)];
    const written = reference.nodes[cell % width];
    if (origins[cell] % width === cell % width) list.add(Step.insertion, said.word, said.token, -1, -1);
    else if (cell - origins[cell] <= cell % width) list.add(Step.deletion, -1, -1, written.word, written.token);
    else {
      const step = said.token === written.token ? Step.match : Step.substitution;
      list.add(step, said.word, said.token, written.word, written.token);
    }
  }
}
