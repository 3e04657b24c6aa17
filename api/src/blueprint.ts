import { printSchemaWithDirectives } from '@graphql-tools/utils';
import type { GraphQLSchema } from 'graphql';
import { builtInFeatures, builtInModules } from './built-in';
import { buildSchema, loadModel, NameClash, type ContentModel } from './content';
import { loadConfig, type Config } from './core/config';
import { StartupError } from './core/errors';
import type { Catalog } from './core/services';
import type { Feature, PlayerData } from './hooks/feature';
import { catalogOf } from './modules/catalog';
import { chooseModules, without } from './modules/choose';
import type { Displaced, Module } from './modules/module';

/** What follows from the settings and the declarations alone, with no database. It holds no state. */
export interface Blueprint {
  /** Those that are on. */
  modules: Module[];
  displacedModules: Displaced[];
  /** The built-in ones, and those of the modules that are on. */
  features: Feature[];
  /** Of every module, on or off. */
  playerData: PlayerData[];
  catalog: Catalog;
  model: ContentModel;
  schemas: { admin: GraphQLSchema; game: GraphQLSchema };
}

export type BlueprintSettings = Pick<Config, 'modules' | 'contentDir' | 'publicUrl'>;

const featuresOf = (modules: Module[]) => modules.flatMap(({ features }) => features);

function build(config: BlueprintSettings, known: Module[], modules: Module[]): Blueprint {
  const features = [...builtInFeatures, ...featuresOf(modules)];
  const collections = [...featuresOf(modules), ...builtInFeatures].flatMap(({ collections = [] }) => collections);
  const model = loadModel(collections, config.contentDir, config.publicUrl);
  const catalog = catalogOf(features, known, modules);
  const permissions = catalog.permissions.map(({ id }) => id);
  const causes = Object.entries(catalog.causes).flatMap(([name, cause]) =>
    cause?.isOffered ? [[name, cause.label] as const] : [],
  );
  const schemaOf = (api: 'admin' | 'game') => {
    const resolvers = features.flatMap((feature) => feature[`${api}Resolvers`] ?? []);
    return buildSchema({ api, permissions }, resolvers, model, { LedgerCause: Object.fromEntries(causes) });
  };
  const playerData = [...builtInFeatures, ...featuresOf(known)].flatMap((feature) => feature.playerData ?? []);
  const schemas = { admin: schemaOf('admin'), game: schemaOf('game') };
  return { modules, displacedModules: [], features, playerData, catalog, model, schemas };
}

/** A studio's type keeps its name, so the module whose absence ends a clash stays off, with those that need it. */
function buildAroundClashes(config: BlueprintSettings, known: Module[], modules: Module[]): Blueprint {
  const attempt = (some: Module[]) => {
    try {
      return build(config, known, some);
    } catch (error) {
      if (error instanceof StartupError) return error;
      throw error;
    }
  };
  const displacedModules: Displaced[] = [];
  let [on, outcome] = [modules, attempt(modules)];
  while (outcome instanceof NameClash) {
    const clash = outcome;
    // From the last, so that a module is blamed before one that it needs.
    for (const module of on.toReversed()) {
      const rest = without(on, module);
      const next = attempt(rest);
      if (next instanceof StartupError && (!(next instanceof NameClash) || next.message === clash.message)) continue;
      displacedModules.push(
        ...on.filter((other) => !rest.includes(other)).map((off) => ({ module: off, byType: clash.typeName })),
      );
      [on, outcome] = [rest, next];
      break;
    }
    if (outcome === clash) break;
  }
  if (outcome instanceof StartupError) throw outcome;
  return { ...outcome, displacedModules };
}

/** `added` are modules from outside the source tree. */
export function buildBlueprint(config: BlueprintSettings, added: Module[] = []): Blueprint {
  const known = [...builtInModules, ...added];
  return buildAroundClashes(config, known, chooseModules(known, config.modules));
}

export function printSchemas(config = loadConfig({})): { admin: string; game: string } {
  const { admin, game } = buildBlueprint(config).schemas;
  return { admin: printSchemaWithDirectives(admin), game: printSchemaWithDirectives(game) };
}
