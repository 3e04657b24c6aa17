import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import { LockedPlayer } from '../../src/features/economy/player';
import { withWallets } from '../../src/features/economy/wallet';
import type { MutationContext } from '../../src/graphql/context';
import { Player } from '../../src/graphql/directives/decorators';
import { JsonScalar } from '../../src/graphql/scalars';
import type { Module } from '../../src/modules/module';
import type { Client } from '../harness';

export const STATE_SDL = /* GraphQL */ `
  enum Rank {
    BRONZE
    GOLD
  }
  type Trick {
    name: String!
    power: Int! @default(value: 1)
    seed: Int @serverOnly
    costs: [ID!] @reference(to: "Currency")
  }
  type Hero @playerState(plural: "heroes", maxRows: 3, zh: "英雄") {
    id: ID!
    level: Int! @default(value: 1) @constraint(min: 1, max: 60) @label(zh: "等级")
    rank: Rank! @default(value: "BRONZE")
    holds: ID @reference(to: "Currency")
    skills: [Trick!]! @default(value: [])
    metAt: DateTime
    luck: Int @serverOnly @constraint(max: 9)
  }
  type Pity @playerState(plural: "pity", singleton: true) {
    count: Int! @default(value: 0)
    notes: JSON
  }
  type Suspicion @playerState(plural: "suspicions", serverOnly: true) {
    id: ID!
    why: String
  }
`;

const scripts = [];

@Resolver()
class ScriptResolver {
  @Mutation(() => JsonScalar, { nullable: true })
  @Player()
  play(@Arg('script', () => Int) script: number, @Ctx() { run, actor }: MutationContext) {
    const { work, alone } = scripts[script];
    return run(
      async (command) => {
        const player = await LockedPlayer.own(command);
        return work(player.state, player);
      },
      alone ? undefined : withWallets(actor.id),
    );
  }
}

/** Lets a test run its own function as a player's mutation. */
export const scripted: Module = {
  name: 'scripted',
  label: ['Scripted', '脚本'],
  features: [{ gameResolvers: [ScriptResolver] }],
};

/** The mutation that runs `work(state, player)`, in a batch or else alone. */
export const script = (work, alone = false) => `mutation { play(script: ${scripts.push({ work, alone }) - 1}) }`;

export const play = async (player: Client, work, alone = false) => (await player.query(script(work, alone))).play;
