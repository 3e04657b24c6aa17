import type { Blueprint } from './blueprint';
import { ContentStore, examineStart, readStoredDeclarations, type Declaration } from './content';
import { StartupError } from './core/errors';
import { inTurns } from './core/pace';
import type { Services } from './core/services';
import { tryStoredState } from './features/players/state';
import type { Rehearsal } from './features/publishing/declarations';
import { refuseNewClashes } from './onboarding/taken-names';

/** The checks of `createApp`, in its order, with these files in place of CONTENT_DIR. It writes nothing. */
export async function rehearseStart(services: Services, running: Blueprint, files: Declaration[]): Promise<Rehearsal> {
  const { db, clock } = services;
  const warnings: string[] = [];
  const log = { warn: (warning: string) => void warnings.push(warning) };
  try {
    const tried = await inTurns(running.withFiles(files));
    const { model, displaced, allSchemas } = await inTurns(tried.around(await readStoredDeclarations(db.client)));
    await refuseNewClashes({ db, log, displaced });
    await tryStoredState(db.client, model);
    const content = new ContentStore(db, allSchemas, [], clock);
    content.hasClients = services.content.hasClients;
    await content.refresh();
    await examineStart({ tx: db.client, content, now: clock.now() }, await content.draft(), log);
    return { refusal: null, warnings };
  } catch (error) {
    if (error instanceof StartupError) return { refusal: error.message, warnings };
    throw error;
  }
}
