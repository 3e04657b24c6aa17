import type { Field } from '../../../../fields';
import { planMove } from '../model/reorder';
import { byId, editsOf, isIntact, markRefused, mergeRows, stepOf, type Step } from '../model/rows';
import { clamp } from '../model/selection';
import {
  cellKey,
  type CellText,
  type GridData,
  type GridRow,
  type Problem,
  type RowEdit,
  type UnsavedCell,
} from '../model/types';

export interface GridApi {
  read: (ids?: string[]) => Promise<GridData>;
  write: (edits: (RowEdit & { revision: number })[]) => Promise<GridRow[]>;
  /** What a failed write says about its cells, and whether the rows have changed on the server. */
  explain: (error: unknown) => { problems: Problem[]; isStale: boolean };
}

/** A failure that the console finds by itself. Its reason names a message. */
export class GridFailure extends Error {
  constructor(readonly reason: 'overtaken' | 'noRoom' | 'tooLarge' | 'doesNotFit') {
    super(reason);
  }
}

export interface GridState extends GridData {
  loaded: boolean;
  unsaved: UnsavedCell[];
  undo: Step[];
  redo: Step[];
  /** How many actions are running or waiting. */
  busy: number;
  failure?: unknown;
}

const HISTORY_LENGTH = 100;
const EMPTY = { rows: [], orderField: null, names: {}, unsaved: [], undo: [], redo: [] };

/** The rows of one open grid and their history. Actions run in turn, so each sends the revisions that the last one got. */
export class GridSession {
  private state: GridState = { ...EMPTY, loaded: false, busy: 0 };
  private readonly listeners = new Set<() => void>();
  private queue = Promise.resolve();
  private batches = 0;

  constructor(private readonly api: GridApi) {}

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  load = () => this.run(async () => this.set({ ...(await this.api.read()), loaded: true }));

  /** Correcting a refused cell also sends again what was refused with it. */
  edit = (typed: CellText[]) => {
    if (typed.length === 0) return;
    const keys = new Set(typed.map(cellKey));
    const { unsaved } = this.state;
    const corrected = new Set(
      unsaved.filter((cell) => cell.refused && keys.has(cellKey(cell))).map((cell) => cell.batch),
    );
    const untouched = unsaved.filter((cell) => !keys.has(cellKey(cell)));
    const batch = ++this.batches;
    const cells = [...untouched.filter((cell) => corrected.has(cell.batch)), ...typed].map(({ id, field, text }) => ({
      id,
      field,
      text,
      batch,
    }));
    this.set({ unsaved: [...untouched.filter((cell) => !corrected.has(cell.batch)), ...cells] });
    this.run(async () => {
      try {
        this.remember(await this.send(editsOf(cells)));
        this.settle(batch, () => []);
      } catch (error) {
        this.settle(batch, (own) => markRefused(own, this.api.explain(error).problems));
        throw error;
      }
    });
  };

  /** Sends all refused cells as one edit, which also lets two unique values swap. */
  retry = () => {
    const rows = byId(this.state.rows);
    const cells = this.state.unsaved.filter(({ id, refused }) => refused && rows.has(id));
    this.discard();
    this.edit(cells);
  };

  discard = () => this.set({ unsaved: this.state.unsaved.filter(({ refused }) => !refused), failure: undefined });

  fail = (failure: GridFailure) => this.set({ failure });

  /** `by` counts from where the rows are when their turn comes. */
  move = (field: Field, ids: string[], by: number) =>
    this.run(async () => {
      const { rows } = this.state;
      const from = rows.findIndex(({ id }) => id === ids[0]);
      const edits = planMove(rows, field, ids, clamp(from + by, rows.length - ids.length));
      if (!edits) throw new GridFailure('noRoom');
      if (edits.length > 0) this.remember(await this.send(edits));
    });

  /** Refused input is the latest thing to take back. */
  undo = () => (this.state.unsaved.some(({ refused }) => refused) ? this.discard() : this.revert('undo', 'redo'));

  redo = () => this.revert('redo', 'undo');

  private revert(from: 'undo' | 'redo', to: 'undo' | 'redo') {
    this.run(async () => {
      const step = this.state[from].at(-1);
      if (!step) return;
      const rest = { [from]: this.state[from].slice(0, -1) };
      if (!isIntact(step, byId(this.state.rows))) {
        this.set(rest);
        throw new GridFailure('overtaken');
      }
      const reverse = await this.send(step.map(({ id, before }) => ({ id, values: before })));
      this.set({ ...rest, [to]: [...this.state[to], reverse] });
    });
  }

  private remember(step: Step) {
    if (step.length > 0) this.set({ undo: [...this.state.undo, step].slice(-HISTORY_LENGTH), redo: [] });
  }

  private settle(batch: number, outcome: (own: UnsavedCell[]) => UnsavedCell[]) {
    const { unsaved } = this.state;
    const own = unsaved.filter((cell) => cell.batch === batch);
    this.set({ unsaved: [...unsaved.filter((cell) => cell.batch !== batch), ...outcome(own)] });
  }

  private async send(edits: RowEdit[]): Promise<Step> {
    const before = byId(this.state.rows);
    const ids = edits.map(({ id }) => id);
    const take = (fresh: GridRow[]) => this.set({ rows: mergeRows(this.state, ids, fresh) });
    try {
      const saved = await this.api.write(
        edits.map((edit) => ({ ...edit, revision: before.get(edit.id)?.revision ?? 0 })),
      );
      take(saved);
      return stepOf(edits, before, byId(saved));
    } catch (error) {
      if (this.api.explain(error).isStale) take((await this.api.read(ids)).rows);
      throw error;
    }
  }

  private run(action: () => Promise<void>) {
    const isExplaining = this.state.unsaved.some(({ refused }) => refused);
    this.set({ busy: this.state.busy + 1, failure: isExplaining ? this.state.failure : undefined });
    this.queue = this.queue
      .then(action)
      .catch((failure: unknown) => this.set({ failure }))
      .finally(() => this.set({ busy: this.state.busy - 1 }));
  }

  private set(change: Partial<GridState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
