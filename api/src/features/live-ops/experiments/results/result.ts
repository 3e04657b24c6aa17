import type { Campaign, ChangeSet } from '../../../../core/database';
import type { Services } from '../../../../core/services';
import type { Context } from '../../../../graphql/context';
import type { ArmView, ExperimentView } from '../types';
import { readTally } from './read-tally';
import { compare, meanOf, sampleRatioP, UNEVEN_BELOW } from './statistics';
import type { Tally } from './tally';

type Result = Pick<ExperimentView, 'arms' | 'players' | 'sampleRatioP' | 'isUneven' | 'countedUntil'>;

const NOBODY = { players: 0, size: 0, doers: 0, sum: 0, sumOfSquares: 0 };
const UNCOMPARED = { lift: null, liftLow: null, liftHigh: null, verdict: null };

function armsOf(sets: ChangeSet[], { arms }: Tally): ArmView[] {
  const tallyOf = (number: number) => arms.find(({ arm }) => arm === number) ?? NOBODY;
  return [null, ...sets].map((changeSet, number) => {
    const own = tallyOf(number);
    return {
      ...{ number, changeSetId: changeSet?.id ?? null, name: changeSet?.armName ?? null },
      ...{ isControl: !changeSet, isShipped: changeSet?.state === 'PUBLISHED' },
      ...{ players: own.players, measuredPlayers: own.size, mean: meanOf(own) },
      ...(changeSet ? compare(tallyOf(0), own, sets.length) : UNCOMPARED),
    };
  });
}

async function readResult(services: Services, experiment: Campaign): Promise<Result> {
  const counted = await readTally(services, experiment);
  const where = { campaignId: experiment.id };
  const arms = armsOf(await services.db.client.changeSet.findMany({ where, orderBy: { sequence: 'asc' } }), counted);
  const sizes = arms.map(({ players }) => players);
  const chance = sampleRatioP(sizes);
  return {
    ...{ arms, players: sizes.reduce((sum, size) => sum + size), countedUntil: new Date(counted.until) },
    ...{ sampleRatioP: chance, isUneven: chance < UNEVEN_BELOW },
  };
}

const asked = new WeakMap<Campaign, Promise<Result>>();

/** Counted once for all the fields of one answer. */
export function resultOf({ services }: Context, experiment: Campaign): Promise<Result> {
  const result = asked.get(experiment) ?? readResult(services, experiment);
  asked.set(experiment, result);
  return result;
}
