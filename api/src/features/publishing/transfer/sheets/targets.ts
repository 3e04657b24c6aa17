import { editableFields, formerNamesOf, type CollectionSpec, type FieldSpec, type Shape } from '../../../../content';
import { readDirective, type Annotated } from '../../../../graphql/directives/read';

/** The column of an export that says what each field held when it was exported. */
export const BASE_COLUMN = '_base';

/** A field that a column can fill. */
export interface Target {
  /** Such as "questions.prompt". */
  path: string;
  field: FieldSpec;
  /** It belongs to a list of objects, whose items take one line each. */
  perLine: boolean;
  /** Its fields have columns of their own, so an export has no column for it. */
  isSpread: boolean;
  /** Its path, spelt with names and with labels. */
  names: string[];
  /** The same without the objects around it. */
  shortNames: string[];
}

export function namesOf(name: string, node: Annotated): string[] {
  return [name, ...Object.values(readDirective(node, 'label') ?? {}), ...formerNamesOf(node)];
}

function targetsIn(shape: Shape, parent?: Target): Target[] {
  return editableFields(shape).flatMap((field) => {
    const { type, list } = field;
    const shortNames = namesOf(field.name, field.node);
    const perLine = parent !== undefined && (parent.perLine || parent.field.list);
    const target: Target = {
      path: parent ? `${parent.path}.${field.name}` : field.name,
      field,
      perLine,
      // Lines can spell out only one level of lists. A deeper one is pairs or JSON in a cell.
      isSpread: type.kind === 'object' && !(list && perLine),
      names: (parent?.names ?? ['']).flatMap((outer) => shortNames.map((name) => `${outer} ${name}`.trim())),
      shortNames,
    };
    return [target, ...(target.isSpread && type.kind === 'object' ? targetsIn(type, target) : [])];
  });
}

/** The id first, and each object before its own fields. */
export function targetsOf(collection: CollectionSpec): Target[] {
  const ids = collection.fields
    .filter(({ name }) => name === 'id')
    .map((field): Target => {
      const names = namesOf('id', field.node);
      return {
        path: 'id',
        field,
        perLine: false,
        isSpread: false,
        names,
        shortNames: [...names, `${collection.name} id`],
      };
    });
  return [...ids, ...targetsIn(collection)];
}

export function collectionNames({ name, plural, formerPlurals, node }: CollectionSpec): string[] {
  const { en, zh } = readDirective(node, 'collection') ?? {};
  return [plural, ...formerPlurals, ...[en, zh].filter((label) => label !== undefined), ...namesOf(name, node)];
}
