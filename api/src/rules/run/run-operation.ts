import type { ContentModel, Operation, Release } from '../../content';
import { readOnlyCommand, type Command } from '../../core/command';
import type { Read } from '../../core/database';
import { bagOf } from '../../features/economy/bag';
import { LockedPlayer } from '../../features/economy/player';
import { withWallets, type Cause } from '../../features/economy/wallet';
import { charactersOf, pickCharacter } from '../../features/players/characters';
import { StateHabits } from '../../features/players/state';
import type { Context, MutationContext } from '../../graphql/context';
import { readDirective } from '../../graphql/directives/read';
import { causeOf, subjectOf } from '../causes';
import { contextOf } from '../context/context';
import { drawnSoFar, Draws } from './draws';
import { Execution } from './execution';
import { fitResult } from './fit-result';
import { requireReferences } from './references';
import { seeThrough, type Enter, type Stage } from './see-through';

type Arguments = Record<string, unknown>;

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

async function viewOf(command: Command, characterId: string | undefined): Promise<LockedPlayer> {
  const { id } = command.actor;
  const character = characterId ? pickCharacter(await command.read(charactersOf(id)), characterId) : undefined;
  return new LockedPlayer(command, id, character);
}

/** The resolver of one of the studio's operations. The guard has seen to access, the gate and `@constraint`. */
export function resolverOf(operation: Operation, model: ContentModel) {
  const { name, kind, isPublic, field } = operation;
  const cause = causeOf('rule', name);
  const subject = subjectOf(operation, model);
  const namesCharacter = field.args.some(
    (arg) => arg.name === 'characterId' && !readDirective(arg.astNode, 'reference'),
  );
  const habits = new StateHabits();

  /** Only the id of a real row, since the ledger could never be rid of a player's free text. */
  function causeIn(release: Release, args: Arguments): Cause {
    const row = subject && release.served(subject.collection.plural).table.get(textOf(args[subject.argument]) ?? '');
    return { cause, subjectId: row?.id };
  }

  function entrance(context: Context, args: Arguments): Enter {
    const { services, actor } = context;
    if (isPublic) return (work) => work({ release: context.release, now: services.clock.now() });
    const characterId = namesCharacter ? textOf(args.characterId) : undefined;
    if (kind === 'Query') {
      return async (work) => {
        const command = readOnlyCommand(services, context);
        return work({ release: command.release, now: command.now, player: await viewOf(command, characterId) });
      };
    }
    const reads: Read[] = [...(characterId ? [bagOf(characterId)] : []), ...habits.reads(actor.id, args)];
    return (work) =>
      (context as MutationContext).run(
        async (command) => {
          const player = await LockedPlayer.own(command, characterId);
          // The context's release is only a guess, made before the player's segments were read.
          const { release, now } = command;
          const draws = await Draws.of(services.keys, player, causeIn(release, args));
          const result = await work({ release, now, player, draws });
          habits.learn(player, args);
          return result;
        },
        withWallets(actor.id, characterId, drawnSoFar(actor.id, causeIn(context.release, args)), ...reads),
      );
  }

  return (_source: unknown, { requestId: _requestId, ...args }: Arguments, context: Context) => {
    const { services, actor } = context;
    const rule = services.rules.get(name);
    const begin = (stage: Stage) => {
      const why = causeIn(stage.release, args);
      requireReferences(stage.release, field.args, args);
      const execution = new Execution(rule, services.log);
      const given = contextOf(execution, { ...stage, name, why, log: services.log, keys: services.keys });
      return execution.start(() => rule.body(given, structuredClone(args)));
    };
    const enter = entrance(context, args);
    const fit = ({ release }: Stage, result: unknown) => {
      try {
        return fitResult(release, field.type, result);
      } catch (error) {
        throw rule.failure(error);
      }
    };
    // The result is judged within the command, so that one which cannot be served changes nothing.
    const answer = () => seeThrough(services, (work) => enter(async (stage) => fit(stage, await work(stage))), begin);
    // A rule that waits is in no command, and the same player's next would only outdate it.
    return kind === 'Mutation' && !isPublic ? services.load.commands.take(`rule by ${actor.id}`, answer) : answer();
  };
}
