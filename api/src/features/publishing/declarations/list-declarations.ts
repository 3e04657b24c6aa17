import { DECLARATIONS, readRevisions, toDeclaration, type ContentModel, type Draft } from '../../../content';
import type { Tx } from '../../../core/database';
import type { DeclarationView } from './types';

export const tablesOf = ({ collections }: ContentModel, name: string): string[] =>
  collections.filter(({ node }) => node.loc?.source.name === name).map(({ plural }) => plural);

/** The console's by name, with those that the draft removes, and then the files. */
export async function listDeclarations(reader: Tx, draft: Draft): Promise<DeclarationView[]> {
  const { live, content, model } = draft;
  const rows = new Map([...live.rows(DECLARATIONS), ...content.rows(DECLARATIONS)].map((row) => [row.id, row]));
  const addressOf = (rowId: string) => ({ collection: DECLARATIONS, rowId });
  const revisionOf = await readRevisions(reader, [...rows.keys()].map(addressOf));
  const ofConsole = [...rows.values()].map(toDeclaration).map(({ name, sdl }): DeclarationView => {
    const published = live.row(addressOf(name));
    return {
      ...{ name, sdl, isFile: false, tables: tablesOf(model, name) },
      liveSdl: published && toDeclaration(published).sdl,
      revision: revisionOf(addressOf(name)),
      draftState: draft.stateOf(addressOf(name)),
      supersededBy: content.model.superseded.find(({ declaration }) => declaration === name)?.file,
    };
  });
  const files = model.sources.files.map(({ name, sdl }): DeclarationView => ({
    ...{ name, sdl, isFile: true, tables: tablesOf(model, name) },
    ...{ liveSdl: sdl, revision: 0, draftState: 'PUBLISHED' },
  }));
  return [...ofConsole.sort((a, b) => a.name.localeCompare(b.name)), ...files];
}
