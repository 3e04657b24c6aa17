import { tables } from './field';

const CLOAKS = ['#6f66e8', '#e5665b', '#2fa88a', '#e9a93a', '#d266b0', '#4b9be0'];

/** One for each class in turn: a pointed hat, a helmet and a feathered cap. */
const HATS = [
  'M13 30Q32 38 51 30L41 25 36 3 23 25Z',
  'M17 33a15 17 0 0 1 30 0l-12-2-3 5-3-5ZM32 16V7q8-2 11 4-6-1-11 5',
  'M14 31Q24 10 44 21L50 30Q32 34 14 31ZM40 22Q44 8 55 8 53 19 40 22',
];

/** The cloak's colour follows from `seed`, so that everybody sees the same. */
export function Figure({ classId, seed }: { classId: string; seed: string }) {
  const cloak = CLOAKS[Array.from(seed).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CLOAKS.length];
  const place = Math.max(0, tables().classes?.findIndex(({ id }) => id === classId) ?? 0);
  return (
    <svg viewBox="0 0 64 80" aria-hidden className="body" stroke="#2b3150" strokeWidth="2.5" strokeLinejoin="round">
      <path d="M24 68v8h6v-8M34 68v8h6v-8" fill="#8a5a3c" />
      <path d="M15 70Q17 44 32 44T49 70Q32 74 15 70Z" fill={cloak} />
      <circle cx="32" cy="37" r="14" fill="#f6d7b4" />
      <path d="M26 39v2M38 39v2" strokeLinecap="round" strokeWidth="3.5" />
      <path d={HATS[place % HATS.length]} fill={cloak} />
    </svg>
  );
}
