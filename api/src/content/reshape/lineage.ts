import type { Message } from '../../core/messages';
import { say } from '../../core/messages';
import type { ContentModel } from '../model/model';
import type { FieldSpec, Shape } from '../model/types';
import { formerNamesOf } from './former-names';

/** Every field of a table, with the first names of the table and of the objects that lead to it. */
function* fieldsIn(shape: Shape, holder: string): Iterable<{ holder: string; owner: Shape; field: FieldSpec }> {
  for (const field of shape.fields) {
    yield { holder, owner: shape, field };
    if (field.type.kind === 'object') yield* fieldsIn(field.type, `${holder}.${field.storedAs}`);
  }
}

const allFields = ({ collections }: ContentModel) => collections.flatMap((each) => [...fieldsIn(each, each.storedAs)]);

/** Each name that is not the first of its table or field, as in "creatures=pets" and "pets.pace=speed". */
export function lineageOf(model: ContentModel): string[] {
  const tables = model.collections.filter(({ plural, storedAs }) => plural !== storedAs);
  const fields = allFields(model).filter(({ field }) => field.name !== field.storedAs);
  return [
    ...tables.map(({ plural, storedAs }) => `${plural}=${storedAs}`),
    ...fields.map(({ holder, field }) => `${holder}.${field.name}=${field.storedAs}`),
  ];
}

export interface LostName {
  node: Shape['node'] | FieldSpec['node'];
  message: Message;
}

/** What has dropped its first name from `@renamed`, and so would come up empty although its values are stored. */
export function lostNames(lineage: string[], model: ContentModel): LostName[] {
  if (lineage.length === 0) return [];
  const firstNames = new Map(lineage.map((entry) => entry.split('=') as [string, string]));
  const lost = (name: string, node: LostName['node'], option: 'from' | 'plurals', key: string): LostName[] => {
    const first = firstNames.get(key);
    if (first === undefined) return [];
    const directive = `@renamed(${option}: ${JSON.stringify([first, ...formerNamesOf(node, option)])})`;
    return [{ node, message: say('firstNameLost', { name, first, directive }) }];
  };
  const found = [
    ...model.collections.flatMap(({ name, node, storedAs }) => lost(name, node, 'plurals', storedAs)),
    ...allFields(model).flatMap(({ holder, owner, field }) =>
      lost(`${owner.name}.${field.name}`, field.node, 'from', `${holder}.${field.storedAs}`),
    ),
  ];
  return [...new Map(found.map((each) => [each.node, each])).values()];
}
