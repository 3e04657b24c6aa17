import { shownPath } from '../project/project-files';
import { writeTypes } from '../project/types/write-types';
import { declaredBlueprint } from './declared-blueprint';
import { print } from './remote';
import { readSettings } from './settings';

export async function generate({ out }: { out: string }): Promise<void> {
  const paths = await writeTypes(await declaredBlueprint(await readSettings()), out);
  print(`Wrote ${paths.map(shownPath).join(' and ')}.`);
}
