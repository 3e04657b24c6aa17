import { Refusal } from '../core/errors';
import { say, type Words } from '../core/messages';

export const LIMITS = {
  bodyBytes: 1024 * 1024,
  tokens: 5000,
  depth: 12,
  aliases: 50,
  /** Validation compares the repeats of a field pair by pair, and a repeat with arguments counts as four. */
  repeatedFields: 200,
  /** Fields and fragments, once every fragment is written out. */
  selections: 3000,
  /** One for each field, times the page sizes above it. */
  cost: 25_000,
  pageSize: 200,
  /** In all the lists of a player's or a stranger's variables. A JSON value is one item. */
  variableItems: 10_000,
  /** A published table has no pages, so its cost is bounded by how often one operation may read it. */
  readsOfOneTable: 3,
  /** The same for any field that is asked for with no arguments, under aliases of its own or of a field above it. */
  readsOfOneField: 3,
};

export function overLimit(limit: keyof typeof LIMITS, what: Words): Refusal {
  return new Refusal('BAD_USER_INPUT', say('overLimit', { limit: LIMITS[limit], what }), { limit });
}
