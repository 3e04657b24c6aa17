export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function percent(ratio) {
  return `${Math.round(ratio * 100)}%`;
}

/** Judges the median of the rounds' ratios. */
export function compareRates(ours, theirs, target) {
  const ratios = ours.map((rate, round) => rate / theirs[round]);
  return {
    ratio: percent(median(ratios)),
    range: `${percent(Math.min(...ratios))} to ${percent(Math.max(...ratios))}`,
    target: percent(target),
    met: median(ratios) >= target,
  };
}
