export interface DiffLine {
  text: string;
  kind: 'same' | 'removed' | 'added';
}

/** Beyond this, the part between the common start and end is shown as replaced whole. */
const MOST_COMPARISONS = 4_000_000;

const marked = (kind: DiffLine['kind'], lines: string[]) => lines.map((text): DiffLine => ({ text, kind }));

/** By the longest common subsequence. */
function align(old: string[], next: string[]): DiffLine[] {
  if (old.length * next.length > MOST_COMPARISONS) return [...marked('removed', old), ...marked('added', next)];
  const width = next.length + 1;
  const common = new Uint16Array((old.length + 1) * width);
  const commonFrom = (left: number, right: number) => common[left * width + right] ?? 0;
  for (let left = old.length - 1; left >= 0; left--) {
    for (let right = next.length - 1; right >= 0; right--) {
      common[left * width + right] =
        old[left] === next[right]
          ? commonFrom(left + 1, right + 1) + 1
          : Math.max(commonFrom(left + 1, right), commonFrom(left, right + 1));
    }
  }
  const lines: DiffLine[] = [];
  let [left, right] = [0, 0];
  while (left < old.length && right < next.length) {
    const isRemoved = commonFrom(left + 1, right) >= commonFrom(left, right + 1);
    const kind = old[left] === next[right] ? 'same' : isRemoved ? 'removed' : 'added';
    lines.push({ kind, text: (kind === 'added' ? next[right] : old[left]) ?? '' });
    if (kind !== 'added') left++;
    if (kind !== 'removed') right++;
  }
  return [...lines, ...marked('removed', old.slice(left)), ...marked('added', next.slice(right))];
}

export function changedLines(before: string, after: string): DiffLine[] {
  const [old = [], next = []] = [before, after].map((text) => (text ? text.trimEnd().split(/\r?\n/) : []));
  const shorter = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === next[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === next.at(-1 - end)) end++;
  return [
    ...marked('same', old.slice(0, start)),
    ...align(old.slice(start, old.length - end), next.slice(start, next.length - end)),
    ...marked('same', old.slice(old.length - end)),
  ];
}
