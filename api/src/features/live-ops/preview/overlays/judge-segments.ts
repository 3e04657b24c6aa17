import { titleOf } from '../../../../content';
import type { Actor } from '../../../../core/actor';
import type { Tx } from '../../../../core/database';
import { labelled } from '../../../../core/messages';
import {
  criteriaOf,
  mayLearnWhoMeets,
  Segment,
  segmentsOf,
  unmetConditions,
  type Judging,
} from '../../../players/segments';
import type { DecidingCondition } from './types';

export interface Membership {
  name: string;
  isInside: boolean;
  /** Those that the player meets when inside, and otherwise those that they fail. */
  deciding: DecidingCondition[];
}

/** Being in a segment tells of the traits that it asks about, so one that the viewer may not learn of is left out. */
export async function judgeSegments(
  reader: Tx,
  judging: Judging,
  viewer: Actor,
  segmentIds: string[],
  accountId: string,
): Promise<Map<string, Membership>> {
  const { content, catalog } = judging;
  const memberships = new Map<string, Membership>();
  if (!viewer.permissions.has('players.read')) return memberships;
  const traits = new Map(catalog.traits.flatMap((source) => source(content.model)).map((trait) => [trait.id, trait]));
  const nameOf = (typeName: string | undefined, id: string) => {
    const collection = content.model.findByTypeName(typeName ?? '');
    const row = collection && content.served(collection.plural).table.get(id);
    return row ? titleOf(collection, row) : id;
  };

  const [inside = []] = await segmentsOf(reader, judging, segmentIds, [accountId]);
  for (const id of segmentIds) {
    const criteria = criteriaOf(content, id);
    const conditions = criteria?.conditions ?? [];
    if (!mayLearnWhoMeets(viewer, judging, conditions)) continue;
    const isInside = inside.includes(id);
    const unmet = criteria ? await unmetConditions(reader, judging, criteria, accountId) : [];
    const deciding = conditions
      .filter((condition) => unmet.includes(condition) !== isInside)
      .map(({ trait: name, of, operator, value }) => {
        const trait = traits.get(name);
        const named = { of: of ? nameOf(trait?.of?.reference, of) : null, value: nameOf(trait?.reference, value) };
        return { ...named, operator, trait: labelled(trait?.label ?? [name, name]) };
      });
    memberships.set(id, { name: criteria ? content.get(Segment, id).name : id, isInside, deciding });
  }
  return memberships;
}
