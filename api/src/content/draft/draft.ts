import type { Content } from '../state/content';
import type { Release } from '../state/release';
import { keyOf, type RowAddress, type RowChange } from '../rows';

/** A pending change of one row. `before` is the live row that it started from. */
export interface Edit extends RowChange {
  /** By field name. */
  authors: Record<string, { name: string; at: string }>;
}

export type DraftState = 'PUBLISHED' | 'ADDED' | 'CHANGED' | 'REMOVED' | 'DERIVED';

/** Pending edits laid over the live release, like a working tree. */
export class Draft {
  constructor(
    readonly stamp: string,
    readonly live: Release,
    readonly edits: ReadonlyMap<string, Edit>,
    /** The live release with the edits applied. */
    readonly content: Content,
  ) {}

  static of(stamp: string, live: Release, edits: Edit[]): Draft {
    return new Draft(stamp, live, new Map(edits.map((edit) => [keyOf(edit), edit])), live.with(edits));
  }

  stateOf(address: RowAddress): DraftState {
    if (this.content.served(address.collection).sources.has(address.rowId)) return 'DERIVED';
    const edit = this.edits.get(keyOf(address));
    return edit ? kindOf(edit) : 'PUBLISHED';
  }
}

export function kindOf({ before, data }: RowChange): Exclude<DraftState, 'PUBLISHED' | 'DERIVED'> {
  if (!before) return 'ADDED';
  return data ? 'CHANGED' : 'REMOVED';
}
