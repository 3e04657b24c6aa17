import { textOf, useCan, useFeatures } from '../../console';
import { useCatalog } from '../../fields';

/** These hold many tables that few people open daily, so the sidebar folds them. */
const FOLDED_GROUPS = ['growth', 'equipment', 'world'];
const GROUPS = ['', 'content', ...FOLDED_GROUPS, 'players', 'messages', 'economy', 'team'];
const GENERATED_ORDER = 100;

/** The pages that the viewer may open, by job. A group of a studio's own comes after the usual ones. */
export function useMenu() {
  const can = useCan();
  const { collections, resources } = useCatalog();
  const handMade = useFeatures()
    .flatMap((feature) => feature.pages ?? [])
    .flatMap(({ path, menu, permission }) =>
      menu && can(permission) ? { ...menu, path, order: menu.order ?? GENERATED_ORDER } : [],
    );
  const generated = [...collections, ...resources]
    .filter(({ group, path }) => group && !handMade.some((entry) => entry.path === path))
    .map(({ label, icon, group, path, singleton }) => ({
      label,
      icon,
      group,
      path,
      order: GENERATED_ORDER + Number(singleton ?? false),
    }));
  const entries = [...generated, ...handMade].toSorted((a, b) => a.order - b.order);
  return [...new Set([...GROUPS, ...entries.map(({ group = '' }) => group)])]
    .map((name) => ({
      name,
      label: textOf(name),
      folds: FOLDED_GROUPS.includes(name),
      entries: entries.filter(({ group = '' }) => group === name),
    }))
    .filter((group) => group.entries.length > 0);
}
