import { buildBlueprint, type Blueprint, type BlueprintSettings } from '../../src/blueprint';
import type { Module } from '../../src/modules/module';

const built = new Map<string, Blueprint>();

/** The schemas of the built-in features, built once in each worker. A studio's files may change, so they are read each time. */
export function sharedBlueprint(
  { modules, publicUrl, contentDir, rulesDir }: BlueprintSettings,
  added?: Module[],
): Blueprint {
  const settings = { modules, publicUrl, contentDir, rulesDir };
  if (contentDir || added) return buildBlueprint(settings, added);
  const key = JSON.stringify(settings);
  if (!built.has(key)) built.set(key, buildBlueprint(settings));
  return built.get(key);
}
