import {
  buildASTSchema,
  GraphQLError,
  isObjectType,
  Kind,
  type DefinitionNode,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { validateSDL } from 'graphql/validation/validate.js';
import { say } from '../../core/messages';
import { contentDirectives, sharedDirectives } from '../../graphql/directives/definitions';
import { nameOf, parseDefinitions, partFromClasses, scalarDefinitions } from '../../graphql/schema-parts';
import type { Declaration } from '../declarations/table';
import { declarationOf, type RowClass } from '../decorators';
import { checkFormerNames, followRenamedTypes } from '../reshape/former-names';
import { LOCALIZED_TEXT, localizedTextSdl } from './localized-text';
import { isOfConsole, mistakeAt, NameClash, placeOf } from './mistake';
import { ContentModel, type ModelSources } from './model';
import { readCollection } from './read-collection';
import { operationRoots, readOperations } from './read-operations';
import { ShapeReader } from './read-shape';
import { readState } from './read-state';
import { checkDirectiveValues, parseStudioFiles, readStudioFiles } from './studio-files';

function definitionsOfClasses(classes: RowClass[]): DefinitionNode[] {
  // An extension's fields are served in this order, which must not depend on the order of imports.
  const placeOf = (definition: DefinitionNode) => classes.findIndex(({ name }) => name === nameOf(definition));
  const definitions = partFromClasses([], classes).definitions.toSorted((a, b) => placeOf(a) - placeOf(b));
  return definitions.flatMap((definition): DefinitionNode[] => {
    if (definition.kind !== Kind.OBJECT_TYPE_DEFINITION) return [definition];
    if (['Query', LOCALIZED_TEXT].includes(definition.name.value)) return [];
    const declaration = declarationOf(classes.find(({ name }) => name === definition.name.value) ?? {});
    if (!declaration?.isExtension) return [definition];
    const name = { kind: Kind.NAME, value: declaration.typeName } as const;
    return [{ kind: Kind.OBJECT_TYPE_EXTENSION, name, fields: definition.fields }];
  });
}

/** A field that a studio has added to a built-in table may need a name that a feature has come to use. */
function mistakeOf({ message, nodes = [] }: GraphQLError): Error {
  const [field] = /(?<=^Field ")\w+\.\w+(?=" can only be defined once)/.exec(message) ?? [];
  const said = say('invalidSdl', { cause: message });
  return field && !nodes[0]?.loc ? new NameClash(field, nodes.at(-1), said) : mistakeAt(nodes.at(-1), said);
}

/** It reads the arguments of `@deprecated`, which validation does not. */
function schemaOf(document: DocumentNode): GraphQLSchema {
  try {
    return buildASTSchema(document, { assumeValidSDL: true });
  } catch (error) {
    throw error instanceof GraphQLError ? mistakeOf(error) : error;
  }
}

function checkAcrossCollections(model: ContentModel): void {
  for (const collection of model.collections) {
    if (model.find(collection.plural) !== collection) {
      const { name, node } = model.get(collection.plural);
      throw new NameClash(name, node, say('pluralTaken', { plural: collection.plural }));
    }
  }
  for (const { name, plural, node } of model.states) {
    const holder = model.find(plural) ?? model.findState(plural);
    if (holder && holder.name !== name) {
      const blamed = isOfConsole(placeOf(holder.node)) ? holder : { name, node };
      throw new NameClash(blamed.name, blamed.node, say('pluralShared', { name, other: holder.name, plural }));
    }
  }
  const shapes = model.declaredTypes.filter((type) => type.kind === 'object');
  for (const { name, reference, node } of shapes.flatMap((shape) => shape.fields)) {
    if (reference && !model.findByTypeName(reference)) {
      throw mistakeAt(node, say('refersToNoTable', { name, reference }));
    }
  }
}

/** Reads the built-in classes and the studio's SDL files, or their folder, into one model. */
export function loadModel(classes: RowClass[], given?: string | Declaration[], pictureOrigin?: string): ContentModel {
  const builtIn = [
    ...parseDefinitions(sharedDirectives + contentDirectives + scalarDefinitions + localizedTextSdl + operationRoots),
    ...definitionsOfClasses(classes),
  ];
  const files = typeof given === 'string' ? readStudioFiles(given) : (given ?? []);
  return readModel({ classes, builtIn, files, studio: parseStudioFiles(files, builtIn), pictureOrigin });
}

/** `added` are the console's definitions. */
export function readModel(
  sources: ModelSources,
  added: DefinitionNode[] = [],
  mayBeUnused: (node: DefinitionNode) => boolean = () => false,
): ContentModel {
  const { classes, builtIn } = sources;
  const studio = [...sources.studio, ...added];
  const definitions = followRenamedTypes([...builtIn, ...studio]);
  const document = { kind: Kind.DOCUMENT, definitions } as const;
  const [error] = validateSDL(document);
  if (error) throw mistakeOf(error);

  const schema = schemaOf(document);
  checkDirectiveValues(schema, studio);
  const reader = new ShapeReader();
  const typeNames = new Set([...classes.map(({ name }) => name), ...definitions.flatMap((node) => nameOf(node) ?? [])]);
  const types = [...typeNames].map((name) => schema.getType(name)).filter(isObjectType);
  const collections = types.flatMap((type) => readCollection(type, reader, classes) ?? []);
  const states = types.flatMap((type) => readState(type, reader) ?? []);
  const operations = readOperations(schema, new ContentModel({ sources, collections, states }));
  const model = new ContentModel({ sources, collections, states, operations });
  const used = new Set(model.studioNames.map(({ name }) => name));
  const stray = studio.find(
    (node) => node.kind === Kind.OBJECT_TYPE_DEFINITION && !used.has(node.name.value) && !mayBeUnused(node),
  );
  if (stray) throw mistakeAt(stray, say('typeIsUnused', { name: nameOf(stray) }));
  checkAcrossCollections(model);
  checkFormerNames(model);
  return model;
}
