import { Kind, print, type ASTNode, type DefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { sha256 } from '../../core/crypto';
import { say } from '../../core/messages';
import { nameOf } from '../../graphql/schema-parts';
import { readModel } from '../model/load-model';
import { Mistake, mistakeAt, NameClash, orMistake, placeOf } from '../model/mistake';
import type { ContentModel } from '../model/model';
import type { FieldType } from '../model/types';
import { checkLimits, DECLARATION_LIMITS } from './limits';
import { parseOfConsole } from './parse';
import { withoutSuperseded } from './superseded';
import type { Declaration } from './table';

/** The draft's, the live one, and a few for change sets and for what is being tried. */
const MODELS_KEPT = 6;
const recent = new WeakMap<ContentModel, LRUCache<string, ContentModel>>();

function checkTotals(declarations: Declaration[]): void {
  const { declarations: most, totalLength } = DECLARATION_LIMITS;
  let length = 0;
  for (const [at, { name, sdl }] of declarations.entries()) {
    const start = { source: name, line: 1 };
    length += sdl.length;
    if (at === most) throw new Mistake(start, say('tooManyDeclarations', { limit: most }));
    if (length > totalLength) throw new Mistake(start, say('declarationsTooLong', { limit: totalLength }));
  }
}

/** Players' state and what rules answer are checked against their declarations only when a server starts. */
function checkExtensions(base: ContentModel, model: ContentModel, definitions: DefinitionNode[]): void {
  const ofContent = [...model.collections, ...model.nestedTypes(() => true, model.collections)];
  const ofCode = [...base.nestedTypes(() => true, base.states), ...base.operations.flatMap(({ types }) => types)];
  const extensions = definitions.filter((node) => node.kind === Kind.OBJECT_TYPE_EXTENSION);
  for (const node of extensions) {
    const name = node.name.value;
    const isNamed = (type: { name: string }) => type.name === name;
    if (model.findByTypeName(name) ?? base.collections.some((table) => table.name === name)) continue;
    if (!ofContent.some(isNamed) && (ofCode.some(isNamed) || base.states.some(isNamed))) {
      throw mistakeAt(node, say('extendsNoContent', { name }));
    }
    const required = ofCode.some(isNamed) && node.fields?.find(({ type }) => type.kind === Kind.NON_NULL_TYPE);
    if (required) throw mistakeAt(required, say('extendsSharedType', { name }));
  }
}

/** Throws the first mistake. Of two that clash, the later one is blamed. */
export function readDeclarations(base: ContentModel, declarations: Declaration[]) {
  const { builtIn, studio } = base.sources;
  checkTotals(declarations);
  const { definitions, superseded } = withoutSuperseded(studio, declarations.flatMap(parseOfConsole));
  const builtInNames = new Set(builtIn.map(nameOf));
  const taken = definitions.find((node) => node.kind !== Kind.OBJECT_TYPE_EXTENSION && builtInNames.has(nameOf(node)));
  if (taken) throw new NameClash(nameOf(taken) ?? '', taken, say('nameIsBuiltIn', { name: nameOf(taken) }));
  checkLimits([...builtIn, ...studio], definitions);
  // What only a superseded type used is left over, through nobody's fault.
  const mayBeUnused = (node: DefinitionNode) =>
    superseded.some(({ declaration }) => declaration === placeOf(node)?.source);
  const model = readModel(base.sources, definitions, mayBeUnused);
  checkExtensions(base, model, definitions);
  return { model, superseded };
}

function isSameNode(a: ASTNode, b: ASTNode): boolean {
  // With its text and place, since a rollback may patch a declaration there.
  const describe = (node: ASTNode) =>
    JSON.stringify([
      placeOf(node),
      node.loc?.start,
      node.loc?.source.body.slice(node.loc.start, node.loc.end),
      print(node),
    ]);
  return a === b || describe(a) === describe(b);
}

function isSameType(a: FieldType, b: FieldType | undefined): boolean {
  if (a.kind === 'scalar' || b?.kind === 'scalar' || !b) return a.kind === b?.kind && a.name === b.name;
  if (a.kind === 'enum' || b.kind === 'enum') return isSameNode(a.node, b.node);
  const isSameField = ({ node, type }: (typeof a.fields)[number], at: number) =>
    isSameNode(node, b.fields[at]?.node ?? b.node) && isSameType(type, b.fields[at]?.type);
  return a.fields.length === b.fields.length && isSameNode(a.node, b.node) && a.fields.every(isSameField);
}

/** Leaves out one declaration after another until the rest load. */
function readLeniently(base: ContentModel, declarations: Declaration[]) {
  const mistakes: Mistake[] = [];
  for (let rest = declarations; ;) {
    const outcome = orMistake(() => readDeclarations(base, rest));
    if (!(outcome instanceof Mistake)) return { ...outcome, mistakes };
    if (rest.length === 0) throw outcome;
    mistakes.push(outcome);
    const blamed = rest.find(({ name }) => name === outcome.place?.source) ?? rest.at(-1);
    rest = rest.filter((declaration) => declaration !== blamed);
  }
}

/**
 * The model with these declarations in place of `near`'s. It does not throw: see `mistakes`. A collection that is
 * declared as before stays the same object, so that all which was worked out for its rows still holds.
 */
export function modelOf(near: ContentModel, given: Declaration[]): ContentModel {
  const { base } = near;
  if (given.length === 0) return base;
  const declarations = given.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const stamp = sha256(JSON.stringify(declarations.map(({ name, sdl }) => [name, sdl])));
  const models = recent.get(base) ?? new LRUCache<string, ContentModel>({ max: MODELS_KEPT });
  recent.set(base, models);
  const known = near.stamp === stamp ? near : models.get(stamp);
  if (known) return known;

  const { model, superseded, mistakes } = readLeniently(base, declarations);
  const earlier = [near, ...models.values(), base];
  const collections = model.collections.map(
    (spec) => earlier.map((other) => other.find(spec.plural)).find((other) => isSameType(spec, other)) ?? spec,
  );
  const made = model.with({ collections, base, declarations, stamp, mistakes, superseded });
  models.set(stamp, made);
  return made;
}
