import type { Content } from '../../../content';
import { DropTable, Monster } from '../maps';
import { expectedDrops } from './drops';
import type { DropYield, YieldArgs } from './types';

export function dropYield(content: Content, { dropTableId, kills }: YieldArgs): DropYield[] {
  const { entries } = content.get(DropTable, dropTableId);
  const ranges = new Map<string, Omit<DropYield, 'lines'>>();
  for (const { id, minRolls, maxRolls } of content.all(Monster).filter((row) => row.dropTableId === dropTableId)) {
    const key = `${minRolls}-${maxRolls}`;
    ranges.set(key, { minRolls, maxRolls, monsterIds: [...(ranges.get(key)?.monsterIds ?? []), id] });
  }
  const rolled = ranges.size > 0 ? [...ranges.values()] : [{ minRolls: 1, maxRolls: 1, monsterIds: [] }];
  return rolled.map((range) => ({ ...range, lines: expectedDrops(entries, range, kills) }));
}
