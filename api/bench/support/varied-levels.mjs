import { createHash } from 'node:crypto';

export const LEVELS = 2000;
const PER_REQUEST = 40;
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va'.split(' ');

/** Numbered from `from` up. */
export async function publishLevels(admin, from = 1) {
  const slots = Array.from({ length: PER_REQUEST }, (_, index) => index);
  const mutation = `mutation (${slots.map((slot) => `$row${slot}: CreateLevelInput!`)}) {
    ${slots.map((slot) => `row${slot}: createLevel(input: $row${slot}) { id }`)}
  }`;
  for (let first = from; first < from + LEVELS; first += PER_REQUEST) {
    await admin(mutation, Object.fromEntries(slots.map((slot) => [`row${slot}`, level(first + slot)])));
  }
  await admin('mutation { publish(note: "Benchmark", acceptWarnings: true) { version } }');
}

function level(number) {
  return {
    level: number,
    sortOrder: number,
    imageUrl: `/assets/levels/${number}.png`,
    hint1: words(`${number}a`, 5),
    hint2: words(`${number}b`, 5),
    hint3: words(`${number}c`, 5),
    answer: words(`${number}d`, 1),
  };
}

/** The same on every run, yet varied enough that it does not compress to nothing. */
function words(seed, count) {
  const bytes = createHash('sha256').update(seed).digest();
  const word = (index) => [...bytes.subarray(index * 3, index * 3 + 3)].map((byte) => SYLLABLES[byte % 16]).join('');
  return Array.from({ length: count }, (_, index) => word(index)).join(' ');
}
