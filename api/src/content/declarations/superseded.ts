import { Kind, type DefinitionNode } from 'graphql';
import { nameOf } from '../../graphql/schema-parts';
import { placeOf } from '../model/mistake';

/** A console's type, or a field that it adds to another, which a file declares too. */
export interface Superseded {
  declaration: string;
  file: string;
  /** Such as "Pet" or "Level.mood". */
  coordinate: string;
  node: DefinitionNode;
}

export function coordinatesOf(node: DefinitionNode): string[] {
  const name = nameOf(node) ?? '';
  const members = 'values' in node ? node.values : 'fields' in node ? node.fields : [];
  const own = (members ?? []).map((member) => `${name}.${member.name.value}`);
  return node.kind === Kind.OBJECT_TYPE_EXTENSION ? own : [name, ...own];
}

/** A file wins, so that the console's declarations can move to CONTENT_DIR while older releases still hold them. */
export function withoutSuperseded(files: readonly DefinitionNode[], declared: readonly DefinitionNode[]) {
  const fileOf = new Map(files.flatMap((node) => coordinatesOf(node).map((name) => [name, placeOf(node)?.source])));
  const superseded: Superseded[] = [];
  const isTaken = (node: DefinitionNode, coordinate: string) => {
    const file = fileOf.get(coordinate);
    if (file) superseded.push({ declaration: placeOf(node)?.source ?? '', file, coordinate, node });
    return file !== undefined;
  };
  const definitions = declared.flatMap((node): DefinitionNode[] => {
    if (node.kind !== Kind.OBJECT_TYPE_EXTENSION) return isTaken(node, nameOf(node) ?? '') ? [] : [node];
    const fields = node.fields?.filter(({ name }) => !isTaken(node, `${node.name.value}.${name.value}`));
    return fields?.length === node.fields?.length ? [node] : [{ ...node, fields }];
  });
  return { definitions, superseded };
}
