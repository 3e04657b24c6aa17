const CANDIDATES = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 200_000;
const SAMPLE_LINES = 100;
const QUOTED_FIELD = /(?<=^|[,;\t|] ?)"[^"]*(?:""[^"]*)*"/gm;

/** A delimiter occurs in most lines, the header included, and equally often in each. */
function rate(lines: string[], delimiter: string) {
  const counts = lines.map((line) => line.split(delimiter).length - 1).filter((count) => count > 0);
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  const usual = Math.max(0, ...tally.values());
  // The items of a list are separated by | too, so it has to be in every line.
  const score = delimiter === '|' && usual < lines.length ? 0 : counts.length + usual;
  return { delimiter, score, width: counts[0] ?? 0 };
}

export function detectDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(QUOTED_FIELD, 'text')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '' && !/^(?:#+|\/\/) /.test(line))
    .slice(0, SAMPLE_LINES);
  const [best] = CANDIDATES.map((delimiter) => rate(lines, delimiter)).sort(
    (a, b) => b.score - a.score || b.width - a.width,
  );
  return best?.score ? best.delimiter : ',';
}
