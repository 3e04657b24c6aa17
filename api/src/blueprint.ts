import { printSchemaWithDirectives } from '@graphql-tools/utils';
import type { GraphQLSchema } from 'graphql';
import { builtInFeatures, builtInModules } from './built-in';
import {
  loadModel,
  modelOf,
  NameClash,
  planApi,
  Schemas,
  type ContentModel,
  type Declaration,
  type StoredDeclarations,
} from './content';
import { loadConfig, type Config } from './core/config';
import { StartupError } from './core/errors';
import { atOnce, type Steps } from './core/pace';
import type { Catalog } from './core/services';
import type { Translated } from './core/text';
import type { Feature, PlayerData } from './hooks/feature';
import { catalogOf } from './modules/catalog';
import { chooseModules, without } from './modules/choose';
import type { Displaced, Module } from './modules/module';
import { studioModule } from './rules';

/** What follows from the settings and the declarations alone, with no database. It holds no state. */
export interface Blueprint {
  /** Those that are on. */
  modules: Module[];
  displaced: Displaced[];
  /** The built-in ones, and those of the modules that are on. */
  features: Feature[];
  /** Of every module, on or off. */
  playerData: PlayerData[];
  catalog: Catalog;
  /** Without the console's declarations, like `schemas`. */
  model: ContentModel;
  schemas: { admin: GraphQLSchema; game: GraphQLSchema };
  /** Makes the schemas with them. */
  allSchemas: Schemas;
  /** Itself, or else one that gives way to the names that the console has used. */
  around(stored: StoredDeclarations): Steps<Blueprint>;
  /** What the same settings give with other files in `CONTENT_DIR`. */
  withFiles(files: Declaration[]): Steps<Blueprint>;
}

export interface BlueprintSettings extends Pick<Config, 'modules' | 'contentDir' | 'rulesDir' | 'publicUrl'> {
  /** In place of those in `contentDir`. */
  files?: Declaration[];
  /** Sets of the console's declarations, each of which must load. */
  declared?: Declaration[][];
}

const featuresOf = (modules: Module[]) => modules.flatMap(({ features }) => features);

const offered = (specs: Partial<Record<string, { label: Translated; isOffered: boolean }>>) =>
  Object.fromEntries(Object.entries(specs).flatMap(([name, spec]) => (spec?.isOffered ? [[name, spec.label]] : [])));

/** What is switched on. */
interface Choice {
  modules: Module[];
  displaced: Displaced[];
  /** Single features that are off, although their module is on or they have none. */
  leftOut: Feature[];
}

function* firstMistake(
  { model, allSchemas }: Blueprint,
  declared: Declaration[][] = [],
): Steps<StartupError | undefined> {
  for (const declarations of declared) {
    const [mistake] = yield* allSchemas.check(modelOf(model, declarations));
    if (mistake) return mistake;
  }
  return undefined;
}

function* orRefusal(steps: Steps<Blueprint>): Steps<Blueprint | StartupError> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof StartupError) return error;
    throw error;
  }
}

/** The live release's declarations must load. Pending ones keep their names if they can, and else wait for a correction. */
function* fitAround(
  blueprint: Blueprint,
  stored: StoredDeclarations,
  rebuild: (declared: Declaration[][]) => Steps<Blueprint>,
): Steps<Blueprint> {
  function* attempt(declared: Declaration[][]): Steps<Blueprint | StartupError> {
    const mistake = yield* firstMistake(blueprint, declared);
    return mistake instanceof NameClash ? yield* orRefusal(rebuild(declared)) : (mistake ?? blueprint);
  }
  if (stored.planned.length === 0) return blueprint;
  const whole = yield* attempt([stored.live, stored.planned]);
  const outcome = whole instanceof StartupError ? yield* attempt([stored.live]) : whole;
  if (!(outcome instanceof StartupError)) return outcome;
  throw new StartupError(
    `A declaration that was published in the console does not fit these settings and files. ${outcome.message} ` +
      'Start as before, change it in the console, and publish.',
  );
}

/** In steps, so that a running server can try other files between its answers. */
function* build(config: BlueprintSettings, known: Module[], choice: Choice): Steps<Blueprint> {
  yield;
  const { modules, displaced, leftOut } = choice;
  const isOn = (feature: Feature) => !leftOut.includes(feature);
  const [ofCore, ofModules] = [builtInFeatures.filter(isOn), featuresOf(modules).filter(isOn)];
  const features = [...ofCore, ...ofModules];
  const collections = [...ofModules, ...ofCore].flatMap(({ collections = [] }) => collections);
  const model = loadModel(collections, config.files ?? config.contentDir, config.publicUrl);
  const studio = studioModule(model, Boolean(config.rulesDir));
  const catalog = catalogOf(features, [...known, studio], [...modules, studio]);
  const permissions = catalog.permissions.map(({ id }) => id);
  const openEnums = { LedgerCause: offered(catalog.causes), ExperimentMetric: offered(catalog.metrics) };
  const planOf = (api: 'admin' | 'game') => {
    const resolvers = features.flatMap((feature) => feature[`${api}Resolvers`] ?? []);
    const added = (of: ContentModel) => features.flatMap((feature) => feature.generated?.(api, of) ?? []);
    return planApi({ api, permissions }, resolvers, openEnums, added);
  };
  const playerData = [...builtInFeatures, ...featuresOf(known)].flatMap((feature) => feature.playerData ?? []);
  yield;
  const admin = planOf('admin');
  yield;
  const allSchemas = yield* Schemas.on(model, { admin, game: planOf('game') });
  const blueprint: Blueprint = {
    ...{ modules, displaced, features, playerData, catalog, model, allSchemas, schemas: allSchemas.ofBase },
    around: (stored) =>
      fitAround(blueprint, stored, (declared) => buildAroundClashes({ ...config, declared }, known, choice)),
    withFiles: (files) => buildWithAll({ ...config, files, declared: undefined }, known),
  };
  const mistake = yield* firstMistake(blueprint, config.declared);
  if (mistake) throw mistake;
  return blueprint;
}

const restsOn = (feature: Feature, base: Feature): boolean =>
  feature === base || (feature.needs ?? []).some((needed) => restsOn(needed, base));

/** The ways to switch one more thing off, the least first. A feature or a module goes with those that need it. */
function* lesserChoices({ modules, displaced, leftOut }: Choice, clash: NameClash): Generator<Choice> {
  const on = [...builtInFeatures, ...featuresOf(modules)].filter((feature) => !leftOut.includes(feature));
  const groups = on.filter(({ label }) => label).map((base) => on.filter((feature) => restsOn(feature, base)));
  const labelsOf = (features: Feature[]) => features.flatMap(({ label }) => (label ? [label] : []));
  for (const gone of groups.sort((one, other) => labelsOf(one).length - labelsOf(other).length)) {
    const named = labelsOf(gone).map((label) => ({ label, clash }));
    yield { modules, displaced: [...displaced, ...named], leftOut: [...leftOut, ...gone] };
  }
  // From the last, so that a module is blamed before one that it needs.
  for (const module of modules.toReversed()) {
    const rest = without(modules, module);
    const gone = modules.filter((other) => !rest.includes(other));
    yield {
      modules: rest,
      displaced: [...displaced, ...gone.map(({ label, name }) => ({ label, module: name, clash }))],
      leftOut,
    };
  }
}

/** A studio's type keeps its name, so what ends a clash by its absence stays off. */
function* buildAroundClashes(config: BlueprintSettings, known: Module[], choice: Choice): Steps<Blueprint> {
  const outcome = yield* orRefusal(build(config, known, choice));
  if (!(outcome instanceof StartupError)) return outcome;
  if (!(outcome instanceof NameClash)) throw outcome;
  let behind: string | undefined;
  for (const lesser of lesserChoices(choice, outcome)) {
    const next = yield* orRefusal(build(config, known, lesser));
    if (!(next instanceof StartupError)) return next;
    if (next.message === outcome.message) continue;
    if (next instanceof NameClash) return yield* buildAroundClashes(config, known, lesser);
    // The clash may be an old one, and this the mistake of today.
    const off = lesser.displaced.slice(choice.displaced.length).map(({ label }) => label[0]);
    behind ??= `With ${off.join(', ')} off: ${next.message}`;
  }
  throw behind ? new StartupError(`${outcome.message}\n${behind}`) : outcome;
}

function buildWithAll(config: BlueprintSettings, known: Module[]): Steps<Blueprint> {
  return buildAroundClashes(config, known, {
    modules: chooseModules(known, config.modules),
    displaced: [],
    leftOut: [],
  });
}

/** `added` are modules from outside the source tree. */
export const buildBlueprint = (config: BlueprintSettings, added: Module[] = []): Blueprint =>
  atOnce(buildWithAll(config, [...builtInModules, ...added]));

/** With every module on, unless settings are given. */
export function printSchemas(
  config: BlueprintSettings = { ...loadConfig({}), modules: builtInModules.map(({ name }) => name) },
): { admin: string; game: string } {
  const { admin, game } = buildBlueprint(config).schemas;
  return { admin: printSchemaWithDirectives(admin), game: printSchemaWithDirectives(game) };
}
