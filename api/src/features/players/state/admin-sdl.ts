import { actionLabel, descriptionOf, dialogField, directivesOf, typeOf } from '../../../content';
import type { ContentModel, FieldSpec, StateSpec } from '../../../content';
import { DEFAULT_PAGE_SIZE } from '../../../graphql/connection';
import { directiveSource } from '../../../graphql/directives/decorators';
import { readDirective } from '../../../graphql/directives/read';

const READ = '@requires(permission: "players.read")';
const WRITE = '@requires(permission: "characters.write")';
const REASON = 'reason: String! @label(en: "Reason", zh: "原因") @constraint(minLength: 1, maxLength: 1000)';

const BOOKKEEPING = /* GraphQL */ `
  "0 until the row is first written."
  revision: Int!
  updatedAt: DateTime @label(en: "Updated", zh: "更新时间")
  "What no longer fits the declaration or the live content. A value of the wrong type is null above."
  problems: String @label(en: "Problems", zh: "问题") @widget(name: "warning")`;

function outputField(field: FieldSpec): string {
  const hints = directivesOf(field, ['label', 'help', 'widget', 'reference', 'serverOnly', 'deprecated']);
  return `${descriptionOf(field)}${field.name}: ${typeOf(field, field.name === 'id')} ${hints}`;
}

/** An id that is a reference shows a name, so it is headed by what it names. */
function labelOfId({ reference, node }: FieldSpec, model: ContentModel): string {
  const target = model.findByTypeName(reference ?? '');
  if (!target || readDirective(node, 'label')) return '';
  const en = readDirective(target.node, 'label')?.en ?? target.noun.replace(/^./, (first) => first.toUpperCase());
  return directiveSource('label', { en, zh: target.rowName.zh === target.noun ? en : target.rowName.zh });
}

function stateSdl(spec: StateSpec, model: ContentModel): string {
  const { name, plural, singleton, node } = spec;
  const id = spec.fields.find((field) => field.name === 'id');
  const others = spec.fields.filter((field) => field !== id);
  const { en, zh } = readDirective(node, 'playerState') ?? {};
  const fields = [...(id ? [id] : []), ...others].map((field) => field.name);
  const panel = {
    on: 'Account',
    by: 'accountId',
    tab: ['Progress', '游戏进度'],
    fields: [...fields, 'updatedAt', 'problems'],
  };
  const read = `${READ} ${directiveSource('label', { en, zh })} ${directiveSource('panel', panel)}`;
  const action = (label: [string, string], options: object) =>
    `${WRITE} ${actionLabel(label, spec)} ${directiveSource('action', { on: name, ...options })}`;

  const type = /* GraphQL */ `
    ${descriptionOf(spec)}type ${name} ${directivesOf(spec, ['playerState', 'label', 'help'])} {
      ${id ? `${outputField(id)} ${labelOfId(id, model)}` : '"That of the account." id: ID!'}
      ${others.map(outputField).join('\n')}
      ${BOOKKEEPING}
    }`;
  // A type may hold nothing but ids, such as the stages that are unlocked.
  const update =
    others.length === 0
      ? ''
      : /* GraphQL */ `
    "An optional field that is left out keeps its value. A list or an object is replaced whole."
    input Update${name}Input { ${others.map((field) => dialogField(field, false)).join('\n')} }
    extend type Mutation {
      update${name}(accountId: ID!, ${id ? 'id: ID!,' : ''} revision: Int!, input: Update${name}Input!, ${REASON}): ${name}!
        ${action(['Edit', '编辑'], { target: singleton ? 'accountId' : 'id', prefill: true, icon: 'pencil' })}
    }`;
  if (!id) return `${type} ${update} extend type Query { ${plural}(accountId: ID!): ${name}! ${read} }`;

  return /* GraphQL */ `${type} ${update}
    type ${name}Connection { nodes: [${name}!]!, pageInfo: PageInfo!, totalCount: Int! }
    input Create${name}Input {
      ${dialogField(id, true)} ${labelOfId(id, model)}
      ${others.map((field) => dialogField(field, true)).join('\n')}
    }
    extend type Query {
      "By id."
      ${plural}(accountId: ID!, ids: [ID!], first: Int = ${DEFAULT_PAGE_SIZE}, after: String): ${name}Connection! ${read}
    }
    extend type Mutation {
      create${name}(accountId: ID!, input: Create${name}Input!, ${REASON}): ${name}! ${action(['Add', '添加'], { icon: 'plus' })}
      delete${name}(accountId: ID!, id: ID!, revision: Int!, ${REASON}): DeletedRow!
        ${action(['Remove', '移除'], { target: 'id', danger: true, icon: 'trash-2' })}
    }`;
}

export const adminStateSdl = (model: ContentModel): string =>
  model.states.map((spec) => stateSdl(spec, model)).join('\n');
