import { Kind, visit, type DefinitionNode } from 'graphql';
import { say } from '../../core/messages';
import { readDirective, type Annotated } from '../../graphql/directives/read';
import { DECLARATIONS } from '../declarations/table';
import { mistakeAt, NameClash } from '../model/mistake';
import type { ContentModel } from '../model/model';
import type { Shape } from '../model/types';
import { NOTES } from '../rows';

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

/** Values are stored under a first name, so it cannot be one of those that Castellan keeps its own under. */
const isName = (name: string) =>
  /^(?!__)[A-Za-z_]\w*$/.test(name) && !(name in Object.prototype) && ![DECLARATIONS, ...NOTES].includes(name);

function checkFields({ name: owner, fields }: Shape, isState: boolean): void {
  for (const field of fields.filter(({ node }) => readDirective(node, 'renamed'))) {
    const name = `${owner}.${field.name}`;
    const mistake = (key: 'stateIsNotRenamed' | 'needsFormerNames' | 'idIsNotRenamed') =>
      mistakeAt(field.node, say(key, { name }));
    const formerNames = formerNamesOf(field.node);
    if (isState) throw mistake('stateIsNotRenamed');
    if (formerNames.length === 0 || !formerNames.every(isName) || readDirective(field.node, 'renamed')?.plurals)
      throw mistake('needsFormerNames');
    if (field.name === 'id' || formerNames.includes('id')) throw mistake('idIsNotRenamed');
    for (const other of fields.filter((each) => each !== field)) {
      const shared = [other.name, ...formerNamesOf(other.node)].find((each) => formerNames.includes(each));
      if (!shared) continue;
      throw mistakeAt(other.node.loc ? other.node : field.node, say('formerFieldNameTaken', { name, shared }));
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
      throw mistakeAt(type.node, say('onlyTablesAreRenamed', { name: type.name }));
  }
  for (const collection of model.collections.filter(({ node }) => readDirective(node, 'renamed'))) {
    const { name, node, formerPlurals } = collection;
    const formerNames = formerNamesOf(node);
    const all = [...formerNames, ...formerPlurals];
    if (all.length === 0 || !all.every(isName)) throw mistakeAt(node, say('needsFormerTableNames', { name }));
    for (const other of declaredTypes.filter((each) => each !== collection)) {
      const plurals = 'plural' in other ? [String(other.plural), ...formerNamesOf(other.node, 'plurals')] : [];
      const shared =
        plurals.find((plural) => formerPlurals.includes(plural)) ??
        [other.name, ...formerNamesOf(other.node)].find((typeName) => formerNames.includes(typeName));
      if (!shared) continue;
      const place = other.node.loc ? other.node : node;
      throw new NameClash(name, place, say('formerTableNameTaken', { name, shared, other: other.name }));
    }
  }
}
