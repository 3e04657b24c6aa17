import { textOf, useFeatures, useIsOffered } from '../../console';
import { useCatalog } from '../../fields';

export const CONTENT_GROUP = 'content';
const FIRST_GROUPS = ['', CONTENT_GROUP];
const LAST_GROUPS = ['players', 'messages', 'economy', 'rewards', 'team'];
/** As many entries as fit on a laptop's screen. */
const MOST_UNFOLDED = 20;
const GENERATED_ORDER = 100;

/** The pages that the viewer may open, by job. A group of a studio's own comes after the usual ones. */
export function useMenu() {
  const isOffered = useIsOffered();
  const { collections, resources } = useCatalog();
  const features = useFeatures();
  const folded = new Map(features.flatMap(({ menuGroups = {} }) => Object.entries(menuGroups)));
  const handMade = features
    .flatMap((feature) => feature.pages ?? [])
    .filter(isOffered)
    .flatMap(({ path, menu }) => (menu ? { ...menu, path, order: menu.order ?? GENERATED_ORDER } : []));
  const generated = [...collections, ...resources]
    .filter(({ group, path }) => group && !handMade.some((entry) => entry.path === path))
    .map(({ label, icon, group, path, singleton, kind }) => ({
      label,
      icon,
      group,
      path,
      // Settings come last, and tables about players after the players themselves.
      order: GENERATED_ORDER + Number(Boolean(singleton) || (kind === 'collection' && group === 'players')),
    }));
  const entries = [...generated, ...handMade].toSorted((a, b) => a.order - b.order);
  return [...new Set([...FIRST_GROUPS, ...folded.keys(), ...LAST_GROUPS, ...entries.map(({ group = '' }) => group)])]
    .map((name) => ({
      name,
      label: folded.get(name) ?? textOf(name),
      folds: folded.has(name) || (entries.length > MOST_UNFOLDED && name !== ''),
      entries: entries.filter(({ group = '' }) => group === name),
    }))
    .filter((group) => group.entries.length > 0);
}
