import { print, type ConstDirectiveNode } from 'graphql';
import type { FieldSpec, Shape } from '../model/types';

export function typeOf({ type, list }: FieldSpec, required: boolean, name = type.name): string {
  return `${list ? `[${name}!]` : name}${required ? '!' : ''}`;
}

export function descriptionOf({ node }: Shape | FieldSpec): string {
  return node.description ? `${print(node.description)}\n` : '';
}

export const directivesOf = ({ node }: Shape | FieldSpec, names: string[]): string =>
  printDirectives(node.directives?.filter(({ name }) => names.includes(name.value)));

/** Undefined for an object, a time or a JSON value, which not every tool can read as an input's default. */
function defaultLiteral({ type, defaultValue }: FieldSpec): string | undefined {
  const literal = JSON.stringify(defaultValue);
  if (type.kind === 'enum') return literal.replaceAll('"', '');
  return literal === '[]' || (type.kind === 'scalar' && !['JSON', 'DateTime'].includes(type.name))
    ? literal
    : undefined;
}

/** An input's field with what a generated dialog needs to draw it. `startsAnew` gives it its default. */
export function dialogField(field: FieldSpec, startsAnew: boolean): string {
  const hasDefault = startsAnew && field.defaultValue !== undefined;
  const literal = hasDefault ? defaultLiteral(field) : undefined;
  const typeName = field.type.kind === 'object' ? `${field.type.name}Input` : field.type.name;
  const type = typeOf(field, field.required && (!hasDefault || literal !== undefined), typeName);
  const hints = directivesOf(field, ['label', 'help', 'widget', 'reference']);
  return `${field.name}: ${type} ${literal ? `= ${literal}` : ''} ${hints}`;
}

export function printDirectives(directives: readonly ConstDirectiveNode[] = []): string {
  return directives.map((directive) => print(directive)).join(' ');
}
