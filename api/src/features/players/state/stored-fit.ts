import { print } from 'graphql';
import { mistakeAt, type ContentModel, type StateSpec } from '../../../content';
import { fingerprintOf } from '../../../core/crypto';
import type { Tx } from '../../../core/database';
import type { Services } from '../../../core/services';
import { asDeclared, fieldOf, misfitsOf } from './fit';
import { recentRowsOf, type StoredRow } from './stored-state';

/** So 25,000 rows of the usual size. */
const MOST_BYTES = 100_000_000;

async function requireFit(reader: Tx, spec: StateSpec): Promise<void> {
  const rows = await reader.sql<(Pick<StoredRow, 'id' | 'data'> & { accountId: string })[]>`
    ${recentRowsOf(spec.plural)} LIMIT ${Math.floor(MOST_BYTES / spec.maxRowBytes)}`;
  for (const { accountId, id, data } of rows) {
    const [misfit] = misfitsOf(spec, asDeclared(spec, data));
    if (!misfit) continue;
    throw mistakeAt(
      spec.fields.find(({ name }) => name === fieldOf(misfit))?.node,
      `${spec.name}.${fieldOf(misfit)} does not fit what players have stored: ${misfit.path} ${misfit.message.en} ` +
        `(row "${id}" of the account ${accountId}). Make a new field optional or give it a @default, ` +
        'keep the values of an enum, and give a field of another type another name.',
    );
  }
}

/** Every rule that reads a row which does not fit fails, so a changed declaration is tried on stored rows first. */
export async function tryStoredState(reader: Tx, model: ContentModel): Promise<string[]> {
  const { stateShapes } = await reader.contentState.findFirstOrThrow();
  const shapeOf = (spec: StateSpec) =>
    fingerprintOf([spec, ...model.nestedTypes(() => true, [spec])].map(({ node }) => print(node)));
  for (const spec of model.states) if (!stateShapes.includes(shapeOf(spec))) await requireFit(reader, spec);
  return model.states.map(shapeOf);
}

export async function requireStoredStateToFit({ db, content }: Services): Promise<void> {
  await db.client.contentState.updateMany({ data: { stateShapes: await tryStoredState(db.client, content.model) } });
}
