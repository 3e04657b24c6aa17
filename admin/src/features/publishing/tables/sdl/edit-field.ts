import { Kind, type FieldDefinitionNode } from 'graphql';
import type { Row } from '../../../../fields';
import { isNumber, isPlain, isText, isTranslated, kindOf, KINDS, type FieldKind } from './kinds';
import { freeName, languageOf, optionNameFor, RESERVED_NAMES, typeNameFor } from './names';
import {
  argumentsOf,
  definitionNamed,
  fieldsOf,
  findDirective,
  namedType,
  nameOf,
  namesIn,
  savedAs,
  savedType,
  shapeOf,
  usersOf,
  type Design,
  type TypeNodeWithFields,
} from './read';
import {
  appendDefinition,
  appendMember,
  literal,
  removeDefinition,
  removeNode,
  replace,
  setArguments,
  setFlag,
  type Splice,
} from './splice';

/** A type that is being edited, and what an edit must know beyond its text. */
export interface Scope {
  design: Design;
  type: TypeNodeWithFields;
  /** The declaration as the server has it. */
  saved?: Design;
  /** The SDL of the other declarations, whose names are taken and which may use this one's types. */
  elsewhere: string;
}

const isMentioned = (text: string, name: string) => new RegExp(`\\b${name}\\b`).test(text);

function savedFields({ type, saved }: Scope): readonly FieldDefinitionNode[] {
  const before = savedType(type, saved);
  return before ? fieldsOf(before) : [];
}

export const savedField = (scope: Scope, field: FieldDefinitionNode): FieldDefinitionNode | undefined =>
  savedAs(field, savedFields(scope));

/** Also by a field that has just been removed or renamed, whose values the new one would otherwise get. */
export function isFieldNameTaken(scope: Scope, name: string, field?: FieldDefinitionNode): boolean {
  const own = field && [field, savedField(scope, field)];
  const others = [...fieldsOf(scope.type), ...savedFields(scope)].filter((other) => !own?.includes(other));
  const names = others.flatMap((other) => [nameOf(other), ...namesIn(argumentsOf(other, 'renamed').from)]);
  return [...RESERVED_NAMES, ...names].includes(name);
}

/** The list for `@renamed`. Its first name stays first for good, since rows are stored under it. */
export function formerNames(savedList: unknown, savedName: string, name: string): string[] {
  if (name === savedName) return namesIn(savedList);
  return [...new Set([...namesIn(savedList), savedName])].filter((former, at) => at === 0 || former !== name);
}

/** Rewrites what names the field: the table's title, order and key, and its neighbours' directives. */
function repoint({ type }: Scope, from: string, to: string | null, options = ['title', 'orderBy', 'key']): Splice[] {
  const table = argumentsOf(type, 'collection');
  const patch: Row = {};
  for (const option of options.filter((each) => namesIn(table[each]).includes(from))) {
    patch[option] = option === 'key' && to ? namesIn(table.key).map((part) => (part === from ? to : part)) : to;
  }
  const pointers = to ? fieldsOf(type) : [];
  return [
    ...(Object.keys(patch).length > 0 ? setArguments(type, 'collection', patch) : []),
    ...pointers.flatMap((other) =>
      Object.entries({ widget: 'of', warnOnJump: 'base' }).flatMap(([directive, key]) =>
        argumentsOf(other, directive)[key] === from ? setArguments(other, directive, { [key]: to }) : [],
      ),
    ),
  ];
}

export function renameField(scope: Scope, field: FieldDefinitionNode, name: string): Splice[] {
  const saved = savedField(scope, field);
  const from = saved && formerNames(argumentsOf(saved, 'renamed').from, nameOf(saved), name);
  return [
    replace(field.name, name),
    ...repoint(scope, nameOf(field), name),
    ...(from ? setArguments(field, 'renamed', { from }) : []),
  ];
}

/** The server refuses a type that nothing uses, so it goes with its last field. */
function removeOwnType(scope: Scope, field: FieldDefinitionNode, gone = [field]): Splice[] {
  const own = definitionNamed(scope.design, shapeOf(field).typeName);
  if (!own || own === scope.type || isMentioned(scope.elsewhere, nameOf(own))) return [];
  if (usersOf(scope.design, nameOf(own)).some((user) => !gone.includes(user))) return [];
  const inner = own.kind === Kind.ENUM_TYPE_DEFINITION ? [] : fieldsOf(own).filter((each) => !gone.includes(each));
  return [...removeDefinition(own), ...inner.flatMap((each) => removeOwnType(scope, each, [...gone, ...inner]))];
}

export function removeField(scope: Scope, field: FieldDefinitionNode): Splice[] {
  return [...removeNode(field), ...repoint(scope, nameOf(field), null), ...removeOwnType(scope, field)];
}

export function addField(scope: Scope): Splice[] {
  return appendMember(scope.type, `${freeName('newField', (name) => isFieldNameTaken(scope, name))}: String`);
}

export function setShape(
  scope: Scope,
  field: FieldDefinitionNode,
  change: { list?: boolean; required?: boolean },
): Splice[] {
  const { typeName, list, required } = { ...shapeOf(field), ...change };
  const retyped = replace(field.type, `${list ? `[${typeName}!]` : typeName}${required ? '!' : ''}`);
  if (list === shapeOf(field).list) return [retyped];
  const { value } = argumentsOf(field, 'default');
  const converted = list ? [value] : [value].flat()[0];
  return [
    retyped,
    ...(value === undefined || typeof [value].flat()[0] === 'object'
      ? []
      : setArguments(field, 'default', { value: converted })),
    ...(list
      ? [...setFlag(field, 'unique', false), ...repoint(scope, nameOf(field), null)]
      : setArguments(field, 'constraint', { minItems: null, maxItems: null })),
  ];
}

function enumSdl(name: string, labels: string[]): string {
  const names: string[] = [];
  const lines = labels.map((label, at) => {
    // A cell that spells an option's name is taken as that option.
    const isTaken = (name: string) => names.includes(name) || (name !== label && labels.includes(name));
    const value = freeName(optionNameFor(label) || `OPTION_${at + 1}`, isTaken);
    names.push(value);
    return label === value ? value : `${value} @label(${languageOf(label)}: ${literal(label)})`;
  });
  return `enum ${name} {\n  ${(lines.length > 0 ? lines : ['OPTION_1']).join('\n  ')}\n}`;
}

/** Drops the limits that the new kind cannot have. A choice starts with `options`. */
export function setKind(
  scope: Scope,
  field: FieldDefinitionNode,
  { kind, of }: FieldKind,
  options: string[] = [],
): Splice[] {
  const { design, type, elsewhere } = scope;
  const was = kindOf(design, field).kind;
  const spec = of === undefined ? KINDS[kind] : { type: kind === 'reference' ? 'ID' : of, widget: undefined };
  const isTaken = (name: string) => isMentioned(design.sdl + elsewhere, name);
  const typeName = spec.type ?? freeName(nameOf(type) + (typeNameFor(nameOf(field)) || 'Value'), isTaken);
  const ownType = kind === 'choice' ? enumSdl(typeName, options) : `type ${typeName} {\n  name: String\n}`;
  const keepsDefault = (isText(was) && isText(kind)) || (isNumber(was) && isNumber(kind));
  const limits = {
    ...(!isNumber(kind) && { min: null, max: null }),
    ...(!isText(kind) && { minLength: null, maxLength: null, pattern: null }),
  };
  const hasWidget = findDirective(field, 'widget') !== undefined;
  return [
    replace(namedType(field.type), typeName),
    ...setArguments(field, 'reference', { to: kind === 'reference' ? of : null }),
    ...(hasWidget || spec.widget ? setArguments(field, 'widget', { name: spec.widget, of: null }) : []),
    ...setArguments(field, 'constraint', limits),
    ...(keepsDefault ? [] : setFlag(field, 'default', false)),
    ...(isNumber(kind) ? [] : setFlag(field, 'warnOnJump', false)),
    ...(isPlain(kind) ? [] : setFlag(field, 'unique', false)),
    ...(isPlain(kind) ? [] : repoint(scope, nameOf(field), null, isTranslated(kind) ? ['orderBy', 'key'] : undefined)),
    ...removeOwnType(scope, field),
    ...(spec.type ? [] : appendDefinition(design.sdl, ownType)),
  ];
}
