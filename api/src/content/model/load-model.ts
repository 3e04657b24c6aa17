import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildASTSchema, GraphQLError, isObjectType, Kind, parse, Source, type DefinitionNode } from 'graphql';
import { validateSDL } from 'graphql/validation/validate.js';
import { StartupError } from '../../core/errors';
import { contentDirectives, sharedDirectives } from '../../graphql/directives/definitions';
import { nameOf, parseDefinitions, partFromClasses, scalarDefinitions } from '../../graphql/schema-parts';
import { declarationOf, type RowClass } from '../decorators';
import { mistakeAt } from './mistake';
import { ContentModel } from './model';
import { readCollection } from './read-collection';
import { ShapeReader } from './read-shape';

function definitionsOfClasses(classes: RowClass[]): DefinitionNode[] {
  return partFromClasses([], classes).definitions.flatMap((definition): DefinitionNode[] => {
    if (definition.kind !== Kind.OBJECT_TYPE_DEFINITION) return [definition];
    if (definition.name.value === 'Query') return [];
    const declaration = declarationOf(classes.find(({ name }) => name === definition.name.value) ?? {});
    if (!declaration?.isExtension) return [definition];
    const name = { kind: Kind.NAME, value: declaration.typeName } as const;
    return [{ kind: Kind.OBJECT_TYPE_EXTENSION, name, fields: definition.fields }];
  });
}

function parseFile(folder: string, file: string): readonly DefinitionNode[] {
  try {
    return parse(new Source(readFileSync(join(folder, file), 'utf8'), file)).definitions;
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    throw new StartupError(`${file}, line ${error.locations?.[0]?.line}: ${error.message}`);
  }
}

function definitionsInFolder(folder: string): DefinitionNode[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartupError(`The setting CONTENT_DIR names ${folder}, which is not a folder.`);
  }
  const files = readdirSync(folder).filter((file) => file.endsWith('.graphql'));
  return files.sort().flatMap((file) => parseFile(folder, file));
}

function checkAcrossCollections(model: ContentModel): void {
  for (const collection of model.collections) {
    if (model.find(collection.plural) !== collection) {
      throw mistakeAt(model.get(collection.plural).node, `Two collections have the plural "${collection.plural}".`);
    }
  }
  const shapes = [...model.collections, ...model.nestedTypes(() => true).filter((type) => type.kind === 'object')];
  for (const { name, reference, node } of shapes.flatMap((shape) => shape.fields)) {
    if (reference && !model.findByTypeName(reference)) {
      throw mistakeAt(node, `${name} refers to ${reference}, which is not a collection.`);
    }
  }
}

/** Reads the built-in classes and the studio's SDL files into one model. */
export function loadModel(classes: RowClass[], contentDir?: string): ContentModel {
  const definitions = [
    ...parseDefinitions(sharedDirectives + contentDirectives + scalarDefinitions),
    ...definitionsOfClasses(classes),
    ...(contentDir ? definitionsInFolder(contentDir) : []),
  ];
  const document = { kind: Kind.DOCUMENT, definitions } as const;
  const [error] = validateSDL(document);
  if (error) throw mistakeAt(error.nodes?.at(-1), error.message);

  const schema = buildASTSchema(document, { assumeValidSDL: true });
  const reader = new ShapeReader();
  const typeNames = new Set([...classes.map(({ name }) => name), ...definitions.flatMap((node) => nameOf(node) ?? [])]);
  const types = [...typeNames].map((name) => schema.getType(name)).filter(isObjectType);
  const model = new ContentModel(types.flatMap((type) => readCollection(type, reader, classes) ?? []));
  checkAcrossCollections(model);
  return model;
}
