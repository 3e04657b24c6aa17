import { requirePermission } from '../../core/actor';
import type { Command } from '../../core/command';
import { invalidField, notFound, Refusal } from '../../core/errors';
import { say, sentences, verbatim } from '../../core/messages';
import type { Draft } from '../draft/draft';
import { requireRevisions } from '../draft/revisions';
import { writeDraft } from '../draft/write-draft';
import type { Mistake } from '../model/mistake';
import { invalidContent } from '../validation/validate-rows';
import { planDeclarations, type DeclarationChange } from './plan';
import { DECLARATION_TABLE, DECLARATIONS } from './table';

/** It becomes the name of a file, on any system. */
export const NAME_FORMAT = /^[A-Za-z0-9][\w-]{0,63}$/;

function refusalOf(mistakes: Mistake[]): Refusal {
  const listed = mistakes.map(({ place, detail }) => ({
    name: place?.source,
    line: place?.line,
    message: verbatim(detail),
  }));
  const message = say('withProblems', {
    lead: say('nothingChanged'),
    problems: sentences(mistakes.map(({ said }) => said)),
  });
  const fields = mistakes.map(({ said }) => ({ path: 'sdl', message: said, rule: 'declaration' }));
  return new Refusal('BAD_USER_INPUT', message, { line: listed[0]?.line, mistakes: listed, fields });
}

function checkNames({ content }: Draft, changes: DeclarationChange[]): void {
  const table = content.table(DECLARATIONS);
  for (const [at, { name, sdl }] of changes.entries()) {
    if (content.model.sources.files.some((file) => file.name === name)) {
      throw new Refusal('NOT_ALLOWED', say('fileIsReadOnly', { name }));
    }
    if (!NAME_FORMAT.test(name)) throw invalidField('name', say('declarationNameFormat'), 'pattern');
    if (sdl === null && !table.has(name)) throw notFound(DECLARATION_TABLE.rowName, name);
    const others = [
      ...table.values().flatMap(({ id }) => (id === name ? [] : id)),
      ...changes.slice(0, at).map((c) => c.name),
    ];
    const twin = others.find((other) => other.toLowerCase() === name.toLowerCase());
    if (twin) throw invalidField('name', say('declarationNameTaken', { name: twin }), 'taken');
  }
}

/** All or none. */
export async function saveDeclarations(command: Command, changes: DeclarationChange[]): Promise<Draft> {
  requirePermission(command.actor, 'content.declare');
  const draft = await command.content.lockDraft(command);
  const sdlOf = (name: string) => draft.content.table(DECLARATIONS).get(name)?.sdl ?? null;
  const [only] = changes.length === 1 ? changes : [];
  command.describe({ targetType: DECLARATION_TABLE.name, targetId: only?.name });
  if (changes.some(({ withRows }) => withRows)) requirePermission(command.actor, 'content.write');
  checkNames(draft, changes);
  // One that was deleted or discarded has revisions, but whoever makes it anew has missed nothing.
  const seen = changes.flatMap(({ name: id, revision }) =>
    typeof revision !== 'number' || (revision === 0 && sdlOf(id) === null) ? [] : { id, revision },
  );
  await requireRevisions(command.tx, DECLARATION_TABLE, seen);

  const { writes, mistakes, misfits } = await planDeclarations(command.content, draft, changes);
  if (mistakes.length > 0) throw refusalOf(mistakes);
  const hidden = misfits.filter(({ rule }) => rule === 'declaration');
  if (hidden.length > 0) {
    const rowCount = hidden.reduce((sum, { params }) => sum + Number(params?.count), 0);
    const problems = sentences(hidden.map(({ message }) => message));
    throw new Refusal('CONFLICT', say('withProblems', { lead: say('nothingChanged'), problems }), { rowCount });
  }
  if (misfits.length > 0) throw invalidContent(say('rowsWouldNotFit'), misfits);

  command.describe({
    before: Object.fromEntries(changes.map(({ name }) => [name, sdlOf(name)])),
    after: Object.fromEntries(changes.map(({ name, sdl }) => [name, sdl])),
  });
  return writeDraft(command, draft, writes);
}
