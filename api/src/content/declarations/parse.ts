import { Kind, visit, type ASTNode, type DefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { say } from '../../core/messages';
import { nameOf } from '../../graphql/schema-parts';
import { LOCALIZED_TEXT } from '../model/localized-text';
import { Mistake, mistakeAt } from '../model/mistake';
import { OPERATION_KINDS } from '../model/read-operations';
import { parseDeclaration } from '../model/studio-files';
import { DECLARATION_LIMITS } from './limits';
import type { Declaration } from './table';

const KINDS: Kind[] = [Kind.OBJECT_TYPE_DEFINITION, Kind.OBJECT_TYPE_EXTENSION, Kind.ENUM_TYPE_DEFINITION];

/** Those that only describe content. Any other grants access, needs code or concerns players' data. */
const DIRECTIVES = new Set([
  ...['collection', 'reference', 'unique', 'constraint', 'default', 'warnOnJump', 'serverOnly', 'concealed'],
  ...['widget', 'label', 'help', 'deprecated', 'renamed', 'languages'],
]);

/** Castellan's notes in a row start with an underscore, and a field's name is also the value of an enum. */
const RESERVED_NAME = /^(_|(true|false|null)$)/;
const LONGEST_NAME = 64;
const DEEPEST_NODE = 60;

function checkNode(node: ASTNode, depth: number): void {
  if (depth > DEEPEST_NODE) throw mistakeAt(node, say('bracketsTooDeep'));
  if (node.kind === Kind.DIRECTIVE && !DIRECTIVES.has(node.name.value)) {
    throw mistakeAt(node, say('directiveNotInConsole', { name: node.name.value, known: [...DIRECTIVES].join(', ') }));
  }
  if (node.kind === Kind.STRING && node.value.includes('\0')) throw mistakeAt(node, say('textHoldsNul'));
  if (![...KINDS, Kind.FIELD_DEFINITION, Kind.ENUM_VALUE_DEFINITION].includes(node.kind)) return;
  const name = nameOf(node as DefinitionNode) ?? '';
  if (name.length > LONGEST_NAME) throw mistakeAt(node, say('nameTooLong', { limit: LONGEST_NAME }));
  if (RESERVED_NAME.test(name) || name in Object.prototype) throw mistakeAt(node, say('nameIsReserved', { name }));
}

function checkDefinition(node: DefinitionNode): void {
  const name = nameOf(node);
  if (!KINDS.includes(node.kind) || [...OPERATION_KINDS, 'Subscription'].includes(name ?? '')) {
    throw mistakeAt(node, say('onlyTablesInConsole'));
  }
  visit(node, { enter: (inner, _key, _parent, _path, ancestors) => checkNode(inner, ancestors.length) });
  if (node.kind === Kind.OBJECT_TYPE_EXTENSION) {
    const lost = node.directives?.find((directive) => directive.name.value !== 'languages');
    if (lost) throw mistakeAt(lost, say('directiveOnExtension', { name: lost.name.value }));
    // The game API adds it.
    const text = name === LOCALIZED_TEXT && node.fields?.find((field) => field.name.value === 'text');
    if (text) throw mistakeAt(text, say('nameIsReserved', { name: 'text' }));
    return;
  }
  const members = 'values' in node ? node.values : 'fields' in node ? node.fields : [];
  if (!members?.length) throw mistakeAt(node, say('typeIsEmpty', { name }));
  const [implemented] = node.kind === Kind.OBJECT_TYPE_DEFINITION ? (node.interfaces ?? []) : [];
  if (implemented) throw mistakeAt(implemented, say('onlyTablesInConsole'));
}

/** By name, so that the texts which a declaration goes through do not pile up. */
const lastParsed = new LRUCache<string, { sdl: string; definitions: readonly DefinitionNode[] }>({
  maxSize: 2 * DECLARATION_LIMITS.totalLength,
  sizeCalculation: ({ sdl }, name) => name.length + sdl.length + 1000,
});

/** Its definitions, if they are of the kinds that the console may declare. */
export function parseOfConsole({ name, sdl }: Declaration): readonly DefinitionNode[] {
  const known = lastParsed.get(name);
  if (known?.sdl === sdl) return known.definitions;
  const [start, limit] = [{ source: name, line: 1 }, DECLARATION_LIMITS.length];
  if (sdl.length > limit) throw new Mistake(start, say('declarationTooLong', { limit }));
  const definitions = parseDeclaration({ name, sdl });
  if (definitions.length === 0) throw new Mistake(start, say('declaresNothing'));
  definitions.forEach(checkDefinition);
  lastParsed.set(name, { sdl, definitions });
  return definitions;
}
