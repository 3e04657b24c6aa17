import { Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Content } from '../../../content';
import type { Tx } from '../../../core/database';
import { labelled } from '../../../core/messages';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Requires } from '../../../graphql/directives/decorators';
import type { Trait } from '../../../hooks/trait';
import { estimateSize, EVERYONE } from './judging/estimate';
import { segmentsOf, type Judging } from './judging/membership';
import { conditionProblems, mayLearnWhoMeets, OPERATORS, traitsOf } from './judging/read-condition';
import { criteriaOf, Segment } from './segment';
import { EstimateArgs, PlayerSegment, SegmentEstimate, SegmentSize, SegmentTrait, SizeArgs } from './types';

/** A statement for many more would be compiled, which takes longer than it saves. */
const JUDGED_AT_ONCE = 25;

const judgingBy = ({ services: { catalog, clock } }: Context, content: Content): Judging => ({
  content,
  catalog,
  now: clock.now(),
});

async function toView(reader: Tx, trait: Trait): Promise<SegmentTrait> {
  const { id, kind, choices, reference, label, help, of, isClaimed = false, isList = false } = trait;
  return {
    ...{ id, kind, choices, reference, isClaimed, isList, operators: OPERATORS[kind] },
    ...{ label: labelled(label), help: help && labelled(help), suggestions: (await trait.suggestions?.(reader)) ?? [] },
    of: of && { label: labelled(of.label), reference: of.reference, isOptional: of.isOptional ?? false },
  };
}

@Resolver()
export class SegmentResolver {
  @Query(() => [SegmentTrait])
  @Requires('content.read')
  async segmentTraits(@Ctx() context: Context): Promise<SegmentTrait[]> {
    const { content, db } = context.services;
    const traits = traitsOf(judgingBy(context, (await content.draft()).content));
    return Promise.all([...traits.values()].map((trait) => toView(db.client, trait)));
  }

  @Query(() => SegmentEstimate, { description: 'Who meets conditions that need not have been saved.' })
  @Requires('content.read')
  async segmentEstimate(@Args(() => EstimateArgs) criteria: EstimateArgs, @Ctx() context: Context) {
    const { services, actor } = context;
    const judging = judgingBy(context, (await services.content.draft()).content);
    const estimate = await estimateSize(services.db.client, judging, criteria);
    return {
      ...estimate,
      memberIds: mayLearnWhoMeets(actor, judging, criteria.conditions) ? estimate.memberIds : null,
      problems: conditionProblems(judging, criteria.conditions),
    } satisfies SegmentEstimate;
  }

  @Query(() => SegmentSize, { description: 'Of a segment as it is published, or else as it stands in the draft.' })
  @Requires('content.read')
  async segmentSize(@Args(() => SizeArgs) { segmentId, exceptSegmentId }: SizeArgs, @Ctx() context: Context) {
    const { content, db } = context.services;
    const draft = (await content.draft()).content;
    const named = (id?: string | null) => (id ? (criteriaOf(content.live, id) ?? draft.get(Segment, id)) : undefined);
    const judging = judgingBy(context, content.live);
    return estimateSize(db.client, judging, named(segmentId) ?? EVERYONE, named(exceptSegmentId));
  }

  @Query(() => [PlayerSegment], {
    description: 'The published segments that a player is in now, without those that ask what the caller may not see.',
  })
  @Requires('players.read')
  async playerSegments(@IdArg('accountId') accountId: string, @Ctx() context: Context): Promise<PlayerSegment[]> {
    const { content, db } = context.services;
    const judging = judgingBy(context, content.live);
    const all = judging.content
      .all(Segment)
      .filter(({ conditions }) => mayLearnWhoMeets(context.actor, judging, conditions));
    const inside: string[] = [];
    for (let from = 0; from < all.length; from += JUDGED_AT_ONCE) {
      const ids = all.slice(from, from + JUDGED_AT_ONCE).map(({ id }) => id);
      inside.push(...(await segmentsOf(db.client, judging, ids, [accountId])).flat());
    }
    return all.filter(({ id }) => inside.includes(id));
  }
}
