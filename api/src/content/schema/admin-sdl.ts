import { print } from 'graphql';
import { lowerFirst, upperFirst, type Translated } from '../../core/text';
import { DEFAULT_PAGE_SIZE } from '../../graphql/connection';
import { directiveSource } from '../../graphql/directives/decorators';
import { readDirective } from '../../graphql/directives/read';
import { filterTypeOf } from '../draft/list-rows';
import type { ContentModel } from '../model/model';
import { editableFields, type CollectionSpec, type FieldSpec, type Shape, type StateSpec } from '../model/types';
import { descriptionOf, dialogField, printDirectives, typeOf } from './sdl';

const READ = '@requires(permission: "content.read")';
const WRITE = '@requires(permission: "content.write")';

const SHARED = /* GraphQL */ `
  enum DraftState {
    PUBLISHED
    ADDED
    CHANGED
    REMOVED
    "Worked out from other rows, and changed through them."
    DERIVED
  }
  type RowSource {
    collection: String!
    rowId: ID!
  }
  extend type Query {
    "The row that a derived row comes from. Null for any other."
    rowSource(collection: String!, id: ID!): RowSource ${READ}
  }
  "Values of every row that a list matches, in its order and whatever its page."
  type RowColumns {
    ids: [ID!]!
    titles: [String!]!
    values: [RowColumn!]!
  }
  type RowColumn {
    "Field names joined by dots. Numbers inside a list are added up."
    path: String!
    "A list with a value for each row."
    draft: JSON!
    "The same rows in the live release. Null when nothing differs."
    live: JSON
  }
  type DeletedRow {
    id: ID!
  }
  input RowRevisionInput {
    id: ID!
    revision: Int!
  }
`;

function objectType(shape: Shape, leading = ''): string {
  const fields = editableFields(shape).map(({ node }) => print(node));
  return `${descriptionOf(shape)}type ${shape.name} ${printDirectives(shape.node.directives)} { ${leading} ${fields.join('\n')} }`;
}

function inputFields(shape: Shape, isRequired: (field: FieldSpec) => boolean): string {
  const lines = editableFields(shape).map((field) => {
    const typeName = field.type.kind === 'object' ? `${field.type.name}Input` : field.type.name;
    return `${field.name}: ${typeOf(field, isRequired(field), typeName)}`;
  });
  return lines.join('\n');
}

const mustBeGiven = (field: FieldSpec) => field.required && field.defaultValue === undefined;

/** A mutation's name in its dialog and in the audit log. */
export function actionLabel(
  [en, zh]: Translated,
  { node, rowName, tableName }: CollectionSpec | StateSpec,
  many = false,
): string {
  const declared = readDirective(node, many ? 'collection' : 'label')?.en;
  const subject = many ? tableName : rowName;
  const noun = declared?.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()) ?? subject.en;
  return directiveSource('label', { en: `${en} ${noun}`, zh: `${zh}${subject.zh}` });
}

const writes = (...label: Parameters<typeof actionLabel>) => `${WRITE} ${actionLabel(...label)}`;

function singletonSdl(collection: CollectionSpec): string {
  const { name, plural } = collection;
  return /* GraphQL */ `
    extend type Query { ${plural}: ${name}! ${READ} }
    extend type Mutation { update${name}(id: ID, revision: Int!, input: Update${name}Input!): ${name}! ${writes(['Edit', '编辑'], collection)} }`;
}

function tableSdl(collection: CollectionSpec): string {
  const { name, plural } = collection;
  const plainFields = editableFields(collection).filter(filterTypeOf);
  return /* GraphQL */ `
    type ${name}Connection { nodes: [${name}!]!, pageInfo: PageInfo!, totalCount: Int!, columns(paths: [String!]!): RowColumns! }
    input Create${name}Input { "Generated when left out." id: ID, ${inputFields(collection, mustBeGiven)} }
    input ${name}Filter {
      ids: [ID!]
      draftState: DraftState
      ${plainFields.map((field) => `${field.name}: ${filterTypeOf(field)}`).join('\n')}
    }
    enum ${name}SortField { id ${plainFields.map((field) => field.name).join(' ')} }

    extend type Query {
      ${plural}(
        search: String @constraint(maxLength: 300)
        filter: ${name}Filter
        sortBy: ${name}SortField
        descending: Boolean
        first: Int = ${DEFAULT_PAGE_SIZE}
        after: String
      ): ${name}Connection! ${READ}
      ${lowerFirst(name)}(id: ID!): ${name} ${READ}
    }
    extend type Mutation {
      create${name}(input: Create${name}Input!): ${name}! ${writes(['Create', '新建'], collection)}
      update${name}(id: ID!, revision: Int!, input: Update${name}Input!): ${name}! ${writes(['Edit', '编辑'], collection)}
      duplicate${name}(id: ID!, newId: ID): ${name}! ${writes(['Duplicate', '复制'], collection)}
      delete${name}(id: ID!, revision: Int!): DeletedRow! ${writes(['Delete', '删除'], collection)}
      "Deletes all of the rows or none."
      delete${upperFirst(plural)}(rows: [RowRevisionInput!]! @constraint(minItems: 1, maxItems: 5000)): [DeletedRow!]! ${writes(['Delete', '批量删除'], collection, true)}
    }`;
}

export function collectionSdl(collection: CollectionSpec): string {
  const { name } = collection;
  return /* GraphQL */ `
    ${objectType(collection, 'id: ID!, revision: Int!, draftState: DraftState!')}
    "A field that is left out keeps its value. A list or an object is replaced whole."
    input Update${name}Input { ${inputFields(collection, () => false)} }
    ${collection.singleton ? singletonSdl(collection) : tableSdl(collection)}
    extend type Mutation {
      "The revision is the row's current one, and is left out for a deleted row."
      restore${name}(id: ID!, toRevision: Int!, revision: Int): ${name}! ${writes(['Restore', '恢复'], collection)}
    }`;
}

/** What the collections share. */
export function sharedContentSdl(model: ContentModel): string {
  // Player state is edited in a dialog, which is drawn from the inputs.
  const inDialogs = model.nestedTypes(() => true, model.states).filter(({ node }) => node.loc);
  const inputOf = (type: Shape) =>
    inDialogs.some(({ name }) => name === type.name)
      ? type.fields.map((field) => dialogField(field, true)).join('\n')
      : inputFields(type, mustBeGiven);
  const nested = model
    .nestedTypes((field) => !field.computed)
    .map((type) =>
      type.kind === 'enum' ? print(type.node) : `${objectType(type)} input ${type.name}Input { ${inputOf(type)} }`,
    );
  return [SHARED, ...nested].join('\n');
}
