import { printSchemaWithDirectives } from '@graphql-tools/utils';
import type { GraphQLSchema } from 'graphql';
import { buildSchema, loadModel, type ContentModel } from './content';
import { loadConfig, type Config } from './core/config';
import { builtInFeatures, type Feature } from './built-in';

export interface Blueprint {
  /** Those that are switched on. */
  features: Feature[];
  model: ContentModel;
  schemas: { admin: GraphQLSchema; game: GraphQLSchema };
}

export type BlueprintSettings = Pick<Config, 'modules' | 'contentDir' | 'publicUrl'>;

/** What follows from the settings and the declarations alone, with no database. */
export function buildBlueprint(config: BlueprintSettings, available = builtInFeatures): Blueprint {
  const features = available.filter(({ module }) => !module || config.modules.includes(module));
  const model = loadModel(
    features.flatMap(({ collections = [] }) => collections),
    config.contentDir,
    config.publicUrl,
  );
  const admin = buildSchema(
    'admin',
    features.flatMap(({ adminResolvers = [] }) => adminResolvers),
    model,
  );
  const game = buildSchema(
    'game',
    features.flatMap(({ gameResolvers = [] }) => gameResolvers),
    model,
  );
  return { features, model, schemas: { admin, game } };
}

export function printSchemas(config = loadConfig({})): { admin: string; game: string } {
  const { admin, game } = buildBlueprint(config).schemas;
  return { admin: printSchemaWithDirectives(admin), game: printSchemaWithDirectives(game) };
}
