import type { Release } from '../../content';
import { Level } from './level';

const orders = new WeakMap<readonly Level[], LevelOrder>();

/** The published levels in the order of play. Worked out once, and shared by releases with the same levels. */
export class LevelOrder {
  private readonly positions: Map<string, number>;

  private constructor(readonly levels: readonly Level[]) {
    this.positions = new Map(levels.map(({ id }, position) => [id, position]));
  }

  static of(release: Release): LevelOrder {
    const levels = release.all(Level);
    const order = orders.get(levels) ?? new LevelOrder(levels);
    orders.set(levels, order);
    return order;
  }

  /** From 0. A level that is not published comes after all that are. */
  positionOf(levelId: string): number {
    return this.positions.get(levelId) ?? this.levels.length;
  }

  /** One past the furthest of these levels that is published. */
  positionAfter(completedLevelIds: string[]): number {
    return completedLevelIds.reduce((furthest, id) => Math.max(furthest, this.positions.get(id) ?? -1), -1) + 1;
  }

  currentLevelId(completedLevelIds: string[]): string | null {
    return this.levels[this.positionAfter(completedLevelIds)]?.id ?? null;
  }
}
