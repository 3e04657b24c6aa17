import type { Release } from '../../../content';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { GameSettings } from '../../shared/settings';
import { Item } from './item';

export interface Stack {
  itemId: string;
  quantity: number;
}

/**
 * The rules of a bag, in memory. Content may have changed under what it holds: a stack above today's limit, a cell
 * beyond today's size and an item that is no longer published all stay, and can be moved or taken out.
 */
export class Bag {
  private readonly size: number;

  constructor(
    private readonly release: Release,
    readonly cells: Map<number, Stack>,
  ) {
    this.size = release.settings(GameSettings).bagCells;
  }

  list(): (Stack & { slot: number })[] {
    return [...this.cells].sort(([a], [b]) => a - b).map(([slot, stack]) => ({ slot, ...stack }));
  }

  /** Tops up stacks, then fills empty cells from the first. */
  add(itemId: string, quantity: number): void {
    const { maxStack, name } = this.release.get(Item, itemId);
    if (this.pour(itemId, quantity, maxStack, this.size) > 0) {
      throw new Refusal('BAG_FULL', say('bagFull', { quantity, name }), { itemId });
    }
  }

  /** One that the character had already, so it need not be published still. */
  putBack(itemId: string): void {
    if (this.pour(itemId, 1, this.stackLimit(itemId) ?? 1, this.size) > 0) {
      throw new Refusal('BAG_FULL', say('bagFullForWorn'), { itemId });
    }
  }

  /** From the last stack backwards. Returns how many the bag did not have. */
  take(itemId: string, quantity: number): number {
    let missing = quantity;
    for (const cell of this.list().reverse()) {
      const taken = cell.itemId === itemId ? Math.min(cell.quantity, missing) : 0;
      this.set(cell.slot, cell.itemId, cell.quantity - taken);
      missing -= taken;
    }
    return missing;
  }

  /** Takes all of them, or refuses. */
  spend(itemId: string, quantity: number): void {
    const held = this.list().reduce((sum, cell) => sum + (cell.itemId === itemId ? cell.quantity : 0), 0);
    if (held < quantity) {
      const item = held > 0 ? this.release.find(Item, itemId) : this.release.get(Item, itemId);
      const name = item?.name ?? itemId;
      const details = { itemId, held, required: quantity };
      throw new Refusal('NOT_ALLOWED', say('tooFewItems', { quantity, name, held }), details);
    }
    this.take(itemId, quantity);
  }

  /** Naming the item keeps a client with a stale view from destroying something else. */
  takeFrom(slot: number, itemId: string, quantity: number): void {
    const stack = this.require(slot);
    if (stack.itemId !== itemId)
      throw new Refusal('CONFLICT', say('cellHoldsOther', { slot, held: stack.itemId, itemId }));
    if (quantity > stack.quantity)
      throw invalidField('quantity', say('moreThanCellHolds', { quantity: stack.quantity }));
    this.set(slot, itemId, stack.quantity - quantity);
  }

  /** Onto an empty cell it moves or splits, onto the same item it merges as far as it fits, and otherwise it swaps. */
  move(from: number, to: number, quantity?: number | null): void {
    const source = this.require(from);
    if (to >= this.size) throw invalidField('to', say('beyondBag', { size: this.size }));
    if (from === to) return;
    const wanted = quantity ?? source.quantity;
    const target = this.cells.get(to);

    if (target && target.itemId !== source.itemId) {
      if (wanted !== source.quantity) throw new Refusal('NOT_ALLOWED', say('swapWholeStack'));
      this.cells.set(from, target).set(to, source);
      return;
    }
    const room = target ? Math.max(0, (this.stackLimit(source.itemId) ?? 0) - target.quantity) : wanted;
    this.takeFrom(from, source.itemId, wanted);
    this.set(from, source.itemId, source.quantity - Math.min(wanted, room));
    this.set(to, source.itemId, (target?.quantity ?? 0) + Math.min(wanted, room));
  }

  /** Merges stacks and packs them from the first cell, by item. It never needs more cells than before. */
  tidy(): void {
    const stacks = this.list().sort((a, b) => a.itemId.localeCompare(b.itemId, 'en') || b.quantity - a.quantity);
    this.cells.clear();
    for (const { itemId, quantity } of stacks) {
      const left = this.pour(itemId, quantity, this.stackLimit(itemId) ?? 0, 0);
      this.set(this.cells.size, itemId, left);
    }
  }

  private stackLimit(itemId: string): number | undefined {
    return this.release.find(Item, itemId)?.maxStack;
  }

  /** Into the item's own stacks, then into empty cells below `size`. Returns what did not fit. */
  private pour(itemId: string, quantity: number, maxStack: number, size: number): number {
    const own = this.list()
      .filter((cell) => cell.itemId === itemId)
      .map(({ slot }) => slot);
    const empty = Array.from({ length: size }, (_, slot) => slot).filter((slot) => !this.cells.has(slot));
    let left = quantity;
    for (const slot of [...own, ...empty]) {
      const held = this.cells.get(slot)?.quantity ?? 0;
      const poured = Math.max(0, Math.min(left, maxStack - held));
      this.set(slot, itemId, held + poured);
      left -= poured;
    }
    return left;
  }

  private require(slot: number): Stack {
    const stack = this.cells.get(slot);
    if (!stack) throw new Refusal('NOT_FOUND', say('cellEmpty', { slot }));
    return stack;
  }

  private set(slot: number, itemId: string, quantity: number): void {
    if (quantity > 0) this.cells.set(slot, { itemId, quantity });
    else this.cells.delete(slot);
  }
}
