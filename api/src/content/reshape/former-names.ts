import { Kind, visit, type DefinitionNode } from 'graphql';
import { readDirective, type Annotated } from '../../graphql/directives/read';
import { mistakeAt, NameClash } from '../model/mistake';
import type { ContentModel } from '../model/model';
import type { Shape } from '../model/types';

/** From `@renamed`, oldest first. */
export const formerNamesOf = (node: Annotated, option: 'from' | 'plurals' = 'from'): string[] =>
  [readDirective(node, 'renamed')?.[option] ?? []].flat();

/** Other declarations may go on naming a table as they did, so that a rename changes only its own. */
export function followRenamedTypes(definitions: DefinitionNode[]): DefinitionNode[] {
  const types = definitions.filter((node) => node.kind === Kind.OBJECT_TYPE_DEFINITION);
  const declared = new Set(types.map(({ name }) => name.value));
  const today = new Map(types.flatMap((node) => formerNamesOf(node).map((former) => [former, node.name.value])));
  for (const name of declared) today.delete(name);
  if (today.size === 0) return definitions;
  const follow = <Node extends { value: string }>(node: Node) => ({
    ...node,
    value: today.get(node.value) ?? node.value,
  });
  return definitions.map((definition) =>
    visit(definition, {
      ObjectTypeExtension: { leave: (node) => ({ ...node, name: follow(node.name) }) },
      NamedType: { leave: (node) => ({ ...node, name: follow(node.name) }) },
      Directive: {
        leave(node) {
          if (node.name.value !== 'reference') return undefined;
          const followed = node.arguments?.map((argument) =>
            argument.value.kind === Kind.STRING ? { ...argument, value: follow(argument.value) } : argument,
          );
          return { ...node, arguments: followed };
        },
      },
    }),
  );
}

const isName = (name: string) => /^(?!__)[A-Za-z_]\w*$/.test(name);

function checkFields({ name: owner, fields }: Shape, isState: boolean): void {
  for (const field of fields.filter(({ node }) => readDirective(node, 'renamed'))) {
    const mistake = (message: string) => mistakeAt(field.node, `${owner}.${field.name} ${message}`);
    const formerNames = formerNamesOf(field.node);
    if (isState) throw mistake('is player state, which cannot be @renamed.');
    if (formerNames.length === 0 || !formerNames.every(isName) || readDirective(field.node, 'renamed')?.plurals)
      throw mistake('needs its former names, as in @renamed(from: ["speed"]).');
    if (field.name === 'id' || formerNames.includes('id')) throw mistake('cannot be renamed to or from "id".');
    for (const other of fields.filter((each) => each !== field)) {
      const shared = [other.name, ...formerNamesOf(other.node)].find((name) => formerNames.includes(name));
      if (!shared) continue;
      throw mistakeAt(
        other.node.loc ? other.node : field.node,
        `${owner}.${field.name} was called "${shared}", so no other field can have that name.`,
      );
    }
  }
}

/** A former name still stands for its field or table, in stored rows, in spreadsheets and for clients. */
export function checkFormerNames(model: ContentModel): void {
  const ofStates = [...model.states, ...model.nestedTypes(() => true, model.states)];
  const { declaredTypes } = model;
  for (const type of declaredTypes.filter((each) => each.kind === 'object')) {
    checkFields(type, ofStates.includes(type));
    if (readDirective(type.node, 'renamed') && !model.findByTypeName(type.name))
      throw mistakeAt(type.node, `${type.name} is no table, and only a table or a field can be @renamed.`);
  }
  for (const collection of model.collections.filter(({ node }) => readDirective(node, 'renamed'))) {
    const { name, node, formerPlurals } = collection;
    const formerNames = formerNamesOf(node);
    const all = [...formerNames, ...formerPlurals];
    if (all.length === 0 || !all.every(isName))
      throw mistakeAt(node, `${name} needs its former names, as in @renamed(from: ["Pet"], plurals: ["pets"]).`);
    for (const other of declaredTypes.filter((each) => each !== collection)) {
      const plurals = 'plural' in other ? [String(other.plural), ...formerNamesOf(other.node, 'plurals')] : [];
      const shared =
        plurals.find((plural) => formerPlurals.includes(plural)) ??
        [other.name, ...formerNamesOf(other.node)].find((typeName) => formerNames.includes(typeName));
      if (!shared) continue;
      const place = other.node.loc ? other.node : node;
      throw new NameClash(name, place, `${name} was called "${shared}", so ${other.name} cannot have that name.`);
    }
  }
}
