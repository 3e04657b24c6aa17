import type { Command } from '../../core/command';
import { notFound } from '../../core/errors';
import type { CollectionSpec } from '../model/types';
import type { Draft } from './draft';

/** The locked draft, and the collection as that declares it: a request may have begun under an earlier declaration. */
export async function lockTable(command: Command, known: CollectionSpec): Promise<[Draft, CollectionSpec]> {
  const draft = await command.content.lockDraft(command);
  const collection = draft.content.model.findStored(known.storedAs);
  if (!collection) throw notFound('collection', known.plural);
  return [draft, collection];
}
