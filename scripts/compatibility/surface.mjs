// A surface maps each thing that users can name to what it accepts or gives, such as
// `{ 'castellan start > --demo': ['accepts', 'flag', 'undefined'] }`. What may be left out accepts `undefined`.

export const STEP = ' > ';

const isLiteral = (option) => option.startsWith('"');
const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf(STEP), 0));

export function surfaceBreaks(before, after) {
  const breaks = [];
  for (const [path, [direction, ...was]] of Object.entries(before)) {
    if (!after[path]) {
      if (!before[parentOf(path)] || after[parentOf(path)]) breaks.push(`${path} was removed.`);
      continue;
    }
    const is = after[path].slice(1);
    const lost = was.filter((option) => !is.includes(option) && (direction === 'accepts' || isLiteral(option)));
    // One more error code or event is an addition, as one more enum value is in a schema.
    const isAddition = (option) => direction === 'accepts' || (isLiteral(option) && was.some(isLiteral));
    const wasPossible = (option) =>
      was.includes(option) || was.includes('unknown') || (isLiteral(option) && was.includes('string'));
    const gained = is.filter((option) => !wasPossible(option) && !isAddition(option));
    if (lost.length > 0) breaks.push(`${path} no longer ${direction} ${lost.join(', ')}.`);
    if (gained.length > 0) breaks.push(`${path} now gives ${gained.join(', ')}.`);
  }
  for (const [path, [direction, ...options]] of Object.entries(after)) {
    const isRequired = direction === 'accepts' && !options.includes('undefined');
    if (isRequired && !before[path] && before[parentOf(path)]) breaks.push(`${path} is new and required.`);
  }
  return breaks;
}
