import type { ContentModel } from '../model/model';
import type { Content } from '../state/content';
import type { Release } from '../state/release';
import { keyOf, type RowAddress, type RowChange } from '../rows';

/** A pending change of one row. `before` is the live row that it started from. */
export interface Edit extends RowChange {
  /** By each field's first name. */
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
    /** Edits of tables that neither the draft nor the live release declares. They count again when their table does. */
    readonly waiting: readonly Edit[],
  ) {}

  /** The edits may come from under any model. */
  static async of(stamp: string, live: Release, given: Edit[]): Promise<Draft> {
    const all = await live.read(given);
    const model = live.modelAfter(all).including(live.model);
    const [edits, waiting] = [all.filter((edit) => model.specAt(edit)), all.filter((edit) => !model.specAt(edit))];
    return new Draft(stamp, live, new Map(edits.map((edit) => [keyOf(edit), edit])), live.with(edits), waiting);
  }

  /** Has the table of every edit, also one that the draft removes. */
  get model(): ContentModel {
    return this.content.model.including(this.live.model);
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
