import { printSchemaWithDirectives } from '@graphql-tools/utils';
import { planDeclarations, saveDeclarations, type DeclarationChange } from '../../../content';
import { verbatim } from '../../../core/messages';
import type { Context, MutationContext } from '../../../graphql/context';
import { MAX_FINDINGS } from '../releases';
import { listDeclarations, tablesOf } from './list-declarations';
import type { DeclarationCheck, DeclarationView } from './types';

export async function checkDeclarations({ content }: Context, changes: DeclarationChange[]): Promise<DeclarationCheck> {
  const { next, mistakes, misfits, overLimit, notices } = await planDeclarations(
    content,
    await content.draft(),
    changes,
  );
  const isSound = mistakes.length === 0;
  return {
    mistakes: mistakes.map(({ place, detail }) => ({
      name: place?.source,
      line: place?.line,
      message: verbatim(detail),
    })),
    misfits: misfits.slice(0, MAX_FINDINGS),
    misfitCount: misfits.length,
    overLimit: overLimit.slice(0, MAX_FINDINGS),
    overLimitCount: overLimit.length,
    notices,
    tables: isSound ? changes.flatMap(({ name }) => tablesOf(next.model, name)) : [],
    schemaSdl: async () => (isSound ? printSchemaWithDirectives(await content.schemas.of('admin', next.model)) : null),
  };
}

/** Gives those that remain, as they then are. */
export async function changeDeclarations(
  { content, run }: MutationContext,
  changes: DeclarationChange[],
): Promise<DeclarationView[]> {
  // The slow work comes before the command, whose transaction holds up all others on the embedded database.
  const { next, mistakes } = await planDeclarations(content, await content.draft(), changes);
  const isSound = mistakes.length === 0 && (await content.schemas.mistakesIn(next.model)).length === 0;
  if (isSound) await content.schemas.ofBoth(next.model);

  return run(async (command) => {
    const all = await listDeclarations(command.tx, await saveDeclarations(command, changes));
    return changes.flatMap(({ name, sdl }) => all.filter((saved) => saved.name === name && sdl !== null));
  });
}
