import { applyEdits, type Edit, type Overlay, type Release, type Row, type RowChange } from '../../content';
import { addTime, DAY } from '../../core/clock';
import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import { insertRows, type Campaign, type Enrolment } from '../../core/database';
import { storeResult } from '../../features/live-ops/experiments';
import { placeIn } from '../../features/publishing/audiences';
import { closeCampaign, createChangeSet, recheck } from '../../features/publishing/releases';
import type { DemoRelease } from '../../modules/demo-part';
import { WELCOME_OFFER } from './parts/mall';
import { DEMO_DAYS } from './population';

const EXPERIMENT_DAYS_AGO = { from: 31, to: 2 };

export const demoSegment: DemoRelease = {
  daysAgo: DEMO_DAYS,
  note: 'A segment for first purchases',
  collection: 'segments',
  rowId: 'ios-non-buyers',
  isNew: true,
  fields: {
    name: 'iOS players who have not bought anything',
    match: 'ALL',
    conditions: [
      { trait: 'platform', of: null, operator: 'IS', value: 'ios' },
      { trait: 'purchases', of: null, operator: 'IS', value: '0' },
    ],
  },
};

type Terms = Pick<Campaign, 'name'> & Partial<Pick<Campaign, 'segmentId' | 'metric' | 'endsAt'>>;

/** Starts at the command's time, with one change of an offer. The salt is fixed, so that every demo has the same arms. */
async function start(
  command: Command,
  live: Release,
  terms: Terms,
  change: Omit<RowChange, 'collection'>,
  armName?: string,
) {
  const { tx, now, actor, content } = command;
  const origin = { id: newId(), salt: 'demo', authorName: actor.name, startsAt: now, createdAt: now };
  const campaign = await tx.campaign.create({ data: { ...terms, ...origin } });
  const edits: Edit[] = [{ ...change, collection: 'mallPrices', authors: {} }];
  const plan = { note: campaign.name, inDraft: false, campaignId: campaign.id, armName };
  const set = await createChangeSet(command, { draft: await content.lockDraft(command), edits, warnings: [] }, plan);
  await recheck(command, set, live);
  const arm: Overlay = { number: Number(set.sequence), changeSetId: set.id, changes: applyEdits(live, edits).changes };
  return { campaign, arms: [arm] };
}

const offerIn = (live: Release, rowId: string) => live.row({ collection: 'mallPrices', rowId }) as Row;

/** Serves the simulated players an experiment, and afterwards ends it and starts a campaign. */
export async function beginCampaigns(command: Command) {
  const { tx, now, content } = command;
  const { live } = await content.lockDraft(command);
  const [from, to] = [addTime(now, -EXPERIMENT_DAYS_AGO.from * DAY), addTime(now, -EXPERIMENT_DAYS_AGO.to * DAY)];
  const welcome = {
    ...offerIn(live, 'three-lives'),
    ...{ id: WELCOME_OFFER, name: 'Welcome bundle', localizedName: { zh: '迎新礼包' }, sortOrder: 5 },
    ...{ currencyId: 'lives', price: 2, purchaseLimit: 1, limitPeriod: 'EVER' },
    reward: { currencies: [{ currencyId: 'coins', amount: 10 }], items: [] },
  };
  const experiment = await start(
    { ...command, now: from },
    live,
    { name: 'A welcome bundle', metric: 'PURCHASED', endsAt: to },
    { rowId: WELCOME_OFFER, before: null, data: welcome },
    'Ten coins for two lives',
  );
  const campaignId = experiment.campaign.id;
  const enrolments = new Map<string, Enrolment>();

  return {
    serve(release: Release, accountId: string, at: Date): Release {
      const place = placeIn(experiment, accountId, new Map());
      if (at < from || at >= to || typeof place === 'string') return release;
      if (!enrolments.has(accountId)) enrolments.set(accountId, { accountId, campaignId, arm: place.arm, at });
      return content.mixes.of(release, place.overlay ? [place.overlay] : []);
    },
    /** After the players' records, which the result is counted from. */
    async store(): Promise<void> {
      await insertRows(tx, 'Enrolment', [...enrolments.values()]);
      await storeResult(tx, command, await closeCampaign({ ...command, now: to }, campaignId), now);
      const before = offerIn(live, 'grand-elixir');
      const terms = { name: 'A cheaper first elixir', segmentId: demoSegment.rowId, endsAt: addTime(now, 30 * DAY) };
      await start(command, live, terms, { rowId: before.id, before, data: { ...before, price: 5 } });
    },
  };
}
