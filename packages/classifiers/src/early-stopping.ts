/** The model with the least held-out loss, once `patience` more in a row have failed to beat it. */
export function stopEarly<Model>(rounds: Iterable<readonly [Model, loss: number]>, patience: number): Model {
  let best: readonly [Model, number] | undefined;
  let waited = 0;
  for (const round of rounds) {
    if (!best || round[1] < best[1] * (1 - 1e-5)) [best, waited] = [round, 0];
    else if (++waited >= patience) break;
  }
  if (!best) throw new Error("expected at least one round of training");
  return best[0];
}
