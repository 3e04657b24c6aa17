import type { Field } from '../../../../fields';
import { planMove } from '../model/reorder';
import { byId, clashesOf, editsOf, isIntact, markRefused, mergeRows, stepOf, type Step } from '../model/rows';
import { clamp } from '../model/selection';
import {
  cellKey,
  type CellText,
  type Clash,
  type GridData,
  type GridRow,
  type Problem,
  type RowEdit,
  type UnsavedCell,
} from '../model/types';

export interface GridApi {
  read: (ids?: string[]) => Promise<GridData>;
  /** Sending the same edits again after a lost answer has one effect. */
  write: (edits: (RowEdit & { revision: number })[]) => Promise<GridRow[]>;
  /** What a failed write says about its cells, whether the rows have changed on the server, and whether it may have worked. */
  explain: (error: unknown) => { problems: Problem[]; isStale: boolean; isUnanswered: boolean };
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
  /** What the refused cells, or the last write, ran into. */
  clashes: Clash[];
  /** A write that got no answer. It is repeated before the next, whose revisions depend on its outcome. */
  unanswered?: { ids: string[]; repeat: () => Promise<void> };
}

const HISTORY_LENGTH = 100;
const EMPTY = { rows: [], orderField: null, names: {}, unsaved: [], undo: [], redo: [], clashes: [] };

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
    const onSaved = (step: Step) => {
      this.remember(step);
      this.settle(batch, () => []);
    };
    const onRefused = (error: unknown) =>
      this.settle(batch, (own) => markRefused(own, this.api.explain(error).problems));
    this.run(() => this.send(editsOf(cells), onSaved, onRefused), onRefused);
  };

  /** Sends all refused cells as one edit, which also lets two unique values swap. */
  retry = () => {
    if (this.state.unanswered) this.run(() => Promise.resolve().then(() => this.resend()));
    else this.resend();
  };

  private resend() {
    const rows = byId(this.state.rows);
    const cells = this.state.unsaved.filter(({ id, refused }) => refused && rows.has(id));
    this.discard();
    this.edit(cells);
  }

  /** A write that got no answer is not repeated, so its rows are read again. */
  discard = () => {
    const { unsaved, unanswered } = this.state;
    const kept = unsaved.filter(({ refused }) => !refused);
    this.set({ unsaved: kept, failure: undefined, clashes: [], unanswered: undefined });
    if (unanswered) this.run(async () => this.take(unanswered.ids, (await this.api.read(unanswered.ids)).rows));
  };

  fail = (failure: GridFailure) => this.set({ failure });

  /** `by` counts from where the rows are when their turn comes. */
  move = (field: Field, ids: string[], by: number) =>
    this.run(async () => {
      const { rows } = this.state;
      const from = rows.findIndex(({ id }) => id === ids[0]);
      const edits = planMove(rows, field, ids, clamp(from + by, rows.length - ids.length));
      if (!edits) throw new GridFailure('noRoom');
      if (edits.length > 0) await this.send(edits, (step) => this.remember(step));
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
      const edits = step.map(({ id, before }) => ({ id, values: before }));
      await this.send(edits, (reverse) => this.set({ ...rest, [to]: [...this.state[to], reverse] }));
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

  private take(ids: string[], fresh: GridRow[]) {
    this.set({ rows: mergeRows(this.state, ids, fresh) });
  }

  private send(edits: RowEdit[], onSaved: (step: Step) => void, onRefused?: (error: unknown) => void): Promise<void> {
    const before = byId(this.state.rows);
    const ids = edits.map(({ id }) => id);
    const request = edits.map((edit) => ({ ...edit, revision: before.get(edit.id)?.revision ?? 0 }));
    const repeat = async () => {
      try {
        const saved = await this.api.write(request);
        this.set({ unanswered: undefined });
        this.take(ids, saved);
        onSaved(stepOf(edits, before, byId(saved)));
      } catch (error) {
        const { isStale, isUnanswered } = this.api.explain(error);
        this.set({ unanswered: isUnanswered ? { ids, repeat } : undefined });
        try {
          if (isStale) {
            const { rows } = await this.api.read(ids);
            this.take(ids, rows);
            const others = this.state.clashes.filter(({ row }) => !ids.includes(row.id));
            this.set({ clashes: [...clashesOf(edits, before, byId(rows)), ...others] });
          }
        } finally {
          onRefused?.(error);
        }
        throw error;
      }
    };
    return repeat();
  }

  /** `onHeldUp` is called in place of the action when the unanswered write before it fails again. */
  private run(action: () => Promise<void>, onHeldUp?: (error: unknown) => void) {
    const isExplaining = () => this.state.unsaved.some(({ refused }) => refused);
    const forget = () => !isExplaining() && this.set({ failure: undefined, clashes: [] });
    forget();
    this.set({ busy: this.state.busy + 1 });
    this.queue = this.queue
      .then(async () => {
        await this.state.unanswered?.repeat().then(forget, (error: unknown) => {
          onHeldUp?.(error);
          throw error;
        });
        await action();
      })
      .catch((failure: unknown) => this.set({ failure }))
      .finally(() => this.set({ busy: this.state.busy - 1 }));
  }

  private set(change: Partial<GridState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
