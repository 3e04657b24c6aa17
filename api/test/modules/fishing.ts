// A module as a studio would write one. Nothing in the source tree knows of it.
import { Arg, Ctx, Field, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { Collection } from '../../src/content';
import { DAY } from '../../src/core/clock';
import { runSystemCommand } from '../../src/core/command';
import { Refusal } from '../../src/core/errors';
import { withMessages } from '../../src/core/messages';
import { LockedPlayer } from '../../src/features/economy/player';
import { PlayerRecords } from '../../src/features/players/records';
import { Player, Requires } from '../../src/graphql/directives/decorators';
import type { Module } from '../../src/modules/module';

const say = withMessages('fishing', { noPoachers: ['No poachers.', '禁止偷捕。'] });

@Collection({ plural: 'fishes', label: ['Fish', '鱼'], pluralLabel: ['Fish', '鱼'], title: 'name' })
class Fish {
  @Field(() => ID)
  id: string;

  @Field(() => String)
  name: string;

  @Field(() => Int)
  worth: number;
}

const catches = new PlayerRecords('catches');

@Resolver()
class FishingResolver {
  @Mutation(() => Int)
  @Player()
  catchFish(@Arg('fishId', () => ID) fishId: string, @Ctx() { run }) {
    return run(async (command) => {
      const player = await LockedPlayer.own(command);
      const { worth } = command.release.get(Fish, fishId);
      const reward = { currencies: [{ currencyId: 'coins', amount: worth }] };
      await player.reward(reward, { cause: 'CATCH', subjectId: fishId });
      const count = ((await catches.find(command.tx, player.accountId, fishId))?.count ?? 0) + 1;
      await catches.put(command, player.accountId, { id: fishId, count, at: command.now.getTime() });
      return count;
    });
  }
}

@Resolver()
class CreelResolver {
  @Query(() => Int)
  @Requires('fishing.read')
  async kindsCaught(@Arg('accountId', () => ID) accountId: string, @Ctx() { services }) {
    return (await catches.list(services.db.client, accountId)).length;
  }
}

const staleCatches = (now: Date) => ({ kind: 'catches', data: { path: ['at'], lt: now.getTime() - DAY } });

async function spoilCatches(services) {
  const { db, clock } = services;
  for (const { accountId, id } of await db.client.playerRecord.findMany({ where: staleCatches(clock.now()) })) {
    await runSystemCommand(services, 'spoilCatch', async (command) => {
      await LockedPlayer.target(command, accountId);
      await catches.remove(command, accountId, id);
    });
  }
}

export const fishing: Module = {
  name: 'fishing',
  label: ['Fishing', '钓鱼'],
  permissions: { 'fishing.read': { group: 'players', label: ['See catches', '查看渔获'], roles: ['support'] } },
  causes: { CATCH: { label: ['Caught a fish', '钓到鱼'], subjects: 'fishes', amount: 'reward', amountField: 'worth' } },
  sample: { rows: () => ({ fishes: [{ id: 'perch', name: 'Perch', worth: 3 }] }) },
  features: [
    {
      collections: [Fish],
      gameResolvers: [FishingResolver],
      adminResolvers: [CreelResolver],
      routes: [
        {
          method: 'GET',
          path: '/player/creel',
          access: 'player',
          answer: ({ services, actor }) => catches.list(services.db.client, actor.id),
        },
      ],
      on: {
        characterCreated(_command, { name }) {
          if (name === 'Poacher') throw new Refusal('NOT_ALLOWED', say('noPoachers'));
        },
      },
      background: [
        {
          name: 'spoiling catches',
          run: spoilCatches,
          jobs: {
            kind: 'spoiling',
            label: ['Spoiling', '变质'],
            permission: 'fishing.read',
            async list(reader) {
              const rows = await reader.playerRecord.findMany({ where: { kind: 'catches' } });
              return rows.map(({ id, updatedAt }) => ({
                id,
                title: id,
                state: 'WAITING',
                createdAt: updatedAt,
                updatedAt,
              }));
            },
          },
        },
      ],
      playerData: {
        export: async (reader, accountId) => ({ kindsCaught: (await catches.list(reader, accountId)).length }),
      },
    },
  ],
};
