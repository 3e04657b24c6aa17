import { buildBlueprint, type Blueprint, type BlueprintSettings } from '../../src/schemas';

const built = new Map<string, Blueprint>();

/** The schemas of the built-in features, built once in each worker. A studio's files may change, so they get none. */
export function sharedBlueprint({ modules, publicUrl, contentDir }: BlueprintSettings): Blueprint | undefined {
  if (contentDir) return undefined;
  const settings = { modules, publicUrl, contentDir };
  const key = JSON.stringify(settings);
  if (!built.has(key)) built.set(key, buildBlueprint(settings));
  return built.get(key);
}
