import { runCommand, type Command } from '../../core/command';
import { readPlayerSnapshot } from '../../features/economy/snapshot';
import type { Context } from '../../graphql/context';
import type { Route } from '../../routing';
import { answerBattle } from './answer-battle';
import { completeChapter } from './complete-chapter';
import { enrollChapter } from './enroll-chapter';
import { escapeBattle } from './escape-battle';
import { recover, rest } from './healing';
import { planAdventure } from './locked-adventure';
import { adventureIn } from './read-adventure';
import { parseAdventureRequest, type AdventureRequest } from './route-request';
import { startBattle } from './start-battle';

/** Runs under the mutation's own name and arguments, so that a `requestId` means the same at either door. */
function perform({ services, actor, caller, ...scope }: Context, request: AdventureRequest): Promise<object> | null {
  const run = (action: string, args: Record<string, unknown>, work: (command: Command) => Promise<object>) => {
    const { requestId } = request;
    const invocation = { action, actor, scope, audited: false, address: caller.address, arguments: args, requestId };
    return runCommand(services, invocation, work, planAdventure(actor.id));
  };

  switch (request.action) {
    case 'snapshot':
      return null;
    case 'start':
      return run('startBattle', { encounterId: request.encounter }, (command) =>
        startBattle(command, request.encounter),
      );
    case 'answer': {
      const answer = { battleId: request.session, turn: request.turn, choice: request.choice };
      return run('answerBattle', answer, (command) => answerBattle(command, answer));
    }
    case 'escape':
      return run('escapeBattle', { battleId: request.session }, (command) => escapeBattle(command, request.session));
    case 'rest':
      return run('rest', {}, rest);
    case 'recover':
      return run('recover', {}, recover);
    case 'enroll':
      return run('enrollChapter', { chapterId: request.chapter }, (command) => enrollChapter(command, request.chapter));
    case 'complete': {
      const { chapter: chapterId, answers } = request;
      return run('completeChapter', { chapterId, answers }, (command) => completeChapter(command, chapterId, answers));
    }
  }
}

export const adventureRoute: Route = {
  method: 'POST',
  path: '/player/adventure',
  access: 'player',
  async answer(context, { body }) {
    const result = await perform(context, parseAdventureRequest(body));
    const snapshot = await readPlayerSnapshot(context);
    return { result, snapshot: { balances: snapshot.balances, adventure: adventureIn(snapshot, context) } };
  },
};
