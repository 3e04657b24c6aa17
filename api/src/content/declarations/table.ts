import { Kind, type FieldDefinitionNode, type NameNode } from 'graphql';
import type { CollectionSpec, FieldSpec, Row, ScalarName } from '../model/types';

/** The hidden table whose rows are the console's declarations. No plural can start with an underscore. */
export const DECLARATIONS = '_declarations';

/** The text of a `.graphql` file, or of what the console keeps in place of one. */
export interface Declaration {
  name: string;
  sdl: string;
}

export const toDeclaration = ({ id, sdl }: Row): Declaration => ({ name: id, sdl: typeof sdl === 'string' ? sdl : '' });

const named = (value: string): NameNode => ({ kind: Kind.NAME, value });

function textField(name: string, type: ScalarName): FieldSpec {
  const node: FieldDefinitionNode = {
    kind: Kind.FIELD_DEFINITION,
    name: named(name),
    type: { kind: Kind.NAMED_TYPE, name: named(type) },
  };
  return {
    ...{ name, storedAs: name, type: { kind: 'scalar', name: type }, node, constraint: {} },
    ...{ required: true, serverOnly: true, list: false, isPicture: false, unique: false, computed: false },
  };
}

/** Enough for the draft, releases and history to treat a declaration as a row. */
export const DECLARATION_TABLE: CollectionSpec = {
  kind: 'object',
  name: 'Declaration',
  node: { kind: Kind.OBJECT_TYPE_DEFINITION, name: named('Declaration') },
  fields: [textField('id', 'ID'), textField('sdl', 'String')],
  ...{ plural: DECLARATIONS, storedAs: DECLARATIONS, formerPlurals: [], renames: '' },
  noun: 'declaration',
  rowName: { en: 'declaration', zh: '表声明' },
  tableName: { en: 'declarations', zh: '表声明' },
  ...{ title: 'id', orderBy: 'id', keepsFileOrder: false, singleton: false, serverOnly: true, keys: [], classes: [] },
};
