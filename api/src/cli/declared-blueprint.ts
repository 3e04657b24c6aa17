import { buildBlueprint, type Blueprint } from '../blueprint';
import { modelOf, STORED_DECLARATIONS, toStoredDeclarations, type StoredDeclarations } from '../content';
import type { Config } from '../core/config';
import { peekAtServer } from '../core/database';
import { NoDatabase, StartupError } from '../core/errors';
import { atOnce } from '../core/pace';
import { warn } from './remote';
import { runTask } from './run-task';

async function readStored({ databaseUrl }: Config): Promise<StoredDeclarations> {
  try {
    if (databaseUrl) return toStoredDeclarations(await peekAtServer(databaseUrl, STORED_DECLARATIONS));
    return (await runTask('declarations', null)) as unknown as StoredDeclarations;
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    if (!(error instanceof NoDatabase)) warn(`Tables that were made in the console are left out. ${error.message}`);
    return { live: [], planned: [] };
  }
}

/** With the tables that have been published in the console, if the settings name a database. */
export async function declaredBlueprint(config: Config): Promise<Pick<Blueprint, 'displaced' | 'model' | 'schemas'>> {
  const fixed = buildBlueprint(config);
  const stored = await readStored(config);
  const { displaced, allSchemas, model: base } = atOnce(fixed.around(stored));
  const model = modelOf(base, stored.live);
  return { displaced, model, schemas: await allSchemas.ofBoth(model) };
}
