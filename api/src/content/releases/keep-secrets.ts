import type { ASTNode } from 'graphql';
import { say } from '../../core/messages';
import { DECLARATIONS } from '../declarations/table';
import type { CollectionSpec, FieldType, Shape } from '../model/types';
import type { RowWrite } from '../rows';
import type { Content } from '../state/content';
import type { Release } from '../state/release';
import type { ContentProblem } from '../validation/validate-rows';

/** Puts `text` in place of a stretch of a declaration. */
interface Patch {
  name: string;
  source?: string;
  from?: number;
  to?: number;
  text: string;
}

const sourceOf = ({ loc }: ASTNode) => loc?.source.name;

function hideTable({ name, node }: CollectionSpec): Patch {
  const options = node.directives?.find((directive) => directive.name.value === 'collection')?.arguments ?? [];
  const stated = options.find((option) => option.name.value === 'serverOnly')?.loc;
  const end = options.at(-1)?.loc?.end;
  const text = `${stated ? '' : ', '}serverOnly: true`;
  return { name, source: sourceOf(node), from: stated?.start ?? end, to: stated?.end ?? end, text };
}

/** `servedAs` are the types under which clients find these values today. They remember what is no longer declared. */
function hideFields(live: Release, shape: Shape, today: FieldType | undefined, servedAs: { type: string }[]): Patch[] {
  const holder = today?.kind === 'object' ? today : undefined;
  return shape.fields.flatMap(({ name, storedAs, type, serverOnly, node }) => {
    if (serverOnly) return [];
    const current = holder?.fields.find((field) => field.storedAs === storedAs);
    const served = servedAs
      .flatMap(({ type: owner }) => live.promises.fieldsOf(owner))
      .filter((field) => field.storedAs === storedAs);
    const isSecret = current?.serverOnly ?? served.some(({ isHidden }) => isHidden);
    if (!isSecret) return type.kind === 'object' ? hideFields(live, type, current?.type, served) : [];
    const end = node.loc?.end;
    return [{ name: `${shape.name}.${name}`, source: sourceOf(node), from: end, to: end, text: ' @serverOnly' }];
  });
}

/** An earlier release's declarations, rewritten where they would show clients what has been hidden from them since. */
export function keepSecrets(live: Release, { model }: Content): { writes: RowWrite[]; notes: ContentProblem[] } {
  const found = model.publicCollections.flatMap((collection) => {
    const today = live.model.findStored(collection.storedAs);
    const servedAs = live.promises.record.tables.filter(({ storedAs }) => storedAs === collection.storedAs);
    // An id is hidden only with its whole table.
    const hasHiddenId = ({ type }: { type: string }) =>
      live.promises.fieldsOf(type).some(({ name, isHidden }) => name === 'id' && isHidden);
    const isSecret = today?.serverOnly ?? servedAs.some(hasHiddenId);
    return isSecret ? [hideTable(collection)] : hideFields(live, collection, today, servedAs);
  });
  const patches = [...new Map(found.map((patch) => [patch.name, patch])).values()];
  const result: ReturnType<typeof keepSecrets> = { writes: [], notes: [] };
  for (const { name: rowId, sdl } of model.declarations) {
    const own = patches.filter(({ source }) => source === rowId).sort((a, b) => (b.from ?? 0) - (a.from ?? 0));
    if (own.length === 0) continue;
    const patched = own.reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), sdl);
    const address = { collection: DECLARATIONS, rowId };
    result.writes.push({ ...address, data: { id: rowId, sdl: patched } });
    result.notes.push(...own.map(({ name }) => ({ ...address, message: say('staysServerOnly', { name }) })));
  }
  return result;
}
