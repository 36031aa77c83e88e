/** The non-decreasing sequence nearest to `values` in weighted least squares, by pooling adjacent violators. */
export function isotonicRegression(values: ArrayLike<number>, weights?: ArrayLike<number>): Float64Array {
  const count = values.length;
  const means = new Float64Array(count);
  const masses = new Float64Array(count);
  const ends = new Uint32Array(count);
  let pools = 0;
  for (let index = 0; index < count; index++) {
    let mean = values[index];
    let mass = weights ? weights[index] : 1;
    while (pools > 0 && means[pools - 1] > mean) {
      pools--;
      mass += masses[pools];
      mean += (means[pools] - mean) * (mass > 0 ? masses[pools] / mass : 0.5);
    }
    means[pools] = mean;
    masses[pools] = mass;
    ends[pools++] = index + 1;
  }
  const fitted = new Float64Array(count);
  for (let pool = 0; pool < pools; pool++) fitted.fill(means[pool], pool === 0 ? 0 : ends[pool - 1], ends[pool]);
  return fitted;
}
