import { expect, test } from 'vitest';
import { relabelledColumns } from './columns';

test.each([
  [['Sun disc', '月轮', 'Star'], 'name.en'],
  [['日轮', '月轮', 'NPC'], 'name.zh'],
])('a column of %j that is made translatable goes into %s', (values, field) => {
  const sdl = 'type Relic { name: LocalizedText @label(en: "Name") }';
  const columns = [{ field: 'name', header: 'Name', values, hasMore: false }];
  expect(relabelledColumns({ sdl, columns })).toEqual([{ name: 'Name', field }]);
});
