import { Field, Int, ObjectType } from 'type-graphql';
import { planRollback, type Release, type RowChange } from '../../../content';
import type { Message } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { SpokenField } from '../../../graphql/spoken-field';
import { CollectionCount, RowChangeView } from './change-types';
import { toComparison } from './comparison';
import { FOR_EVERYONE, toReleaseView } from './release-history';
import { ReleaseView } from './release-type';

const NAMED = 8;

@ObjectType()
export class RollbackForecast {
  @Field(() => Int, { description: 'Send it in `shown`, so that the rollback undoes no later release.' })
  liveVersion!: number;

  @Field(() => Int)
  releaseCount!: number;

  @Field(() => [ReleaseView], { description: `The newest ${NAMED} of the releases that it undoes.` })
  releases!: ReleaseView[];

  @Field(() => Int)
  rowCount!: number;

  @Field(() => [CollectionCount])
  counts!: () => CollectionCount[];

  @Field(() => [RowChangeView], { description: `The first ${NAMED}. \`compareReleases\` has them all.` })
  rows!: () => RowChangeView[];

  @SpokenField(() => [String], { description: `What does not go back, and why. The first ${NAMED}.` })
  exceptions!: Message[];

  @Field(() => Int)
  exceptionCount!: number;

  @SpokenField(() => [String], { description: 'The campaigns that it would hold, or whose audience it would change.' })
  campaignWarnings!: Message[];
}

/** No check stops a rollback, since it is for emergencies. It only says what becomes of campaigns. */
async function campaignWarnings({ db, content }: Services, live: Release, changes: RowChange[]): Promise<Message[]> {
  if ((await db.client.campaign.count({ where: { endedAt: null } })) === 0) return [];
  const { errors, warnings } = await content.review(db.client, live, changes);
  return [...errors, ...warnings].filter(({ params }) => params?.campaignId).map(({ message }) => message);
}

export async function forecastRollback(services: Services, version: number): Promise<RollbackForecast> {
  const { db, content } = services;
  const { release } = db.client;
  // From the database, since another process may have published a moment ago.
  const newest = await release.aggregate({ where: FOR_EVERYONE, _max: { version: true } });
  const liveVersion = newest._max.version ?? 0;
  const [live, earlier] = [
    await content.releaseAt(db.client, liveVersion),
    await content.releaseAt(db.client, version),
  ];
  const { changes, exceptions } = await planRollback(content.schemas, live, earlier);
  const { totalCount, counts, all } = toComparison(live.modelAfter(changes).including(live.model), changes);
  const where = { ...FOR_EVERYONE, version: { gt: version, lte: liveVersion } };
  const undone = await release.findMany({ where, orderBy: { version: 'desc' }, take: NAMED });
  return {
    liveVersion,
    releaseCount: await release.count({ where }),
    releases: undone.map((record) => toReleaseView(services, record)),
    rowCount: totalCount,
    counts,
    rows: () => all().slice(0, NAMED),
    exceptions: exceptions.slice(0, NAMED).map(({ message }) => message),
    exceptionCount: exceptions.length,
    campaignWarnings: await campaignWarnings(services, live, changes),
  };
}
