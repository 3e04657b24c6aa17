import { print, type ConstDirectiveNode } from 'graphql';
import type { FieldSpec, Shape } from '../model/types';

export function typeOf({ type, list }: FieldSpec, required: boolean, name = type.name): string {
  return `${list ? `[${name}!]` : name}${required ? '!' : ''}`;
}

export function descriptionOf({ node }: Shape | FieldSpec): string {
  return node.description ? `${print(node.description)}\n` : '';
}

export function printDirectives(directives: readonly ConstDirectiveNode[] = []): string {
  return directives.map((directive) => print(directive)).join(' ');
}
