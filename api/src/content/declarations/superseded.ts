import { Kind, type DefinitionNode, type NameNode } from 'graphql';
import type { Annotated } from '../../graphql/directives/read';
import { nameOf } from '../../graphql/schema-parts';
import { placeOf } from '../model/mistake';
import { formerNamesOf } from '../reshape/former-names';

/** A console's type, or a field that it adds to another, which a file declares too. */
export interface Superseded {
  declaration: string;
  file: string;
  /** Such as "Pet" or "Level.mood". */
  coordinate: string;
  node: DefinitionNode;
}

/** With `withFormer`, also under the names that they had before. */
export function coordinatesOf(node: DefinitionNode, withFormer = false): string[] {
  const namesOf = (named: Annotated & { name: NameNode }) => [
    named.name.value,
    ...(withFormer ? formerNamesOf(named) : []),
  ];
  const types = node.kind === Kind.OBJECT_TYPE_DEFINITION ? namesOf(node) : [nameOf(node) ?? ''];
  const members = ('values' in node ? node.values : 'fields' in node ? node.fields : []) ?? [];
  const own = types.flatMap((type) => members.flatMap(namesOf).map((name) => `${type}.${name}`));
  if (node.kind !== Kind.OBJECT_TYPE_EXTENSION) return [...types, ...own];
  return [...own, ...(node.directives ?? []).map(({ name }) => `${node.name.value}.@${name.value}`)];
}

/** A file wins, so that the console's declarations can move to CONTENT_DIR while older releases still hold them. */
export function withoutSuperseded(files: readonly DefinitionNode[], declared: readonly DefinitionNode[]) {
  const fileOf = new Map(
    files.flatMap((node) => coordinatesOf(node, true).map((name) => [name, placeOf(node)?.source])),
  );
  const superseded: Superseded[] = [];
  const isTaken = (node: DefinitionNode, coordinate: string) => {
    const file = fileOf.get(coordinate);
    if (file) superseded.push({ declaration: placeOf(node)?.source ?? '', file, coordinate, node });
    return file !== undefined;
  };
  const definitions = declared.flatMap((node): DefinitionNode[] => {
    if (node.kind !== Kind.OBJECT_TYPE_EXTENSION) return isTaken(node, nameOf(node) ?? '') ? [] : [node];
    const fields = node.fields?.filter(({ name }) => !isTaken(node, `${node.name.value}.${name.value}`));
    const directives = node.directives?.filter(({ name }) => !isTaken(node, `${node.name.value}.@${name.value}`));
    return superseded.at(-1)?.node === node ? [{ ...node, fields, directives }] : [node];
  });
  return { definitions, superseded };
}
