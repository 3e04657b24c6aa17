import { buildBlueprint } from '../blueprint';
import { shownPath } from '../project/project-files';
import { writeTypes } from '../project/types/write-types';
import { print } from './remote';
import { readSettings } from './settings';

export async function generate({ out }: { out: string }): Promise<void> {
  const paths = await writeTypes(buildBlueprint(await readSettings()), out);
  print(`Wrote ${paths.map(shownPath).join(' and ')}.`);
}
