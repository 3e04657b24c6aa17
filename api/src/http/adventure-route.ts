import type { FastifyInstance } from 'fastify';
import { requireSignedIn } from '../core/actor';
import { runCommand, type Command } from '../core/command';
import type { Services } from '../core/services';
import {
  adventureIn,
  answerBattle,
  completeChapter,
  enrollChapter,
  escapeBattle,
  recover,
  rest,
  startBattle,
} from '../modules/adventure';
import { readPlayerSnapshot } from '../features/economy/snapshot';
import { createContext, type Authenticate, type Context } from '../graphql/context';
import { passGate } from '../graphql/gate';
import { parseAdventureRequest, type AdventureRequest } from './adventure-request';
import { callerOf } from './caller';

/** Runs under the mutation's own name and arguments, so that a `requestId` means the same at either door. */
function perform({ services, actor, caller }: Context, request: AdventureRequest): Promise<object> | null {
  const run = (action: string, args: Record<string, unknown>, work: (command: Command) => Promise<object>) => {
    const { requestId } = request;
    const invocation = { action, actor, audited: false, address: caller.address, arguments: args, requestId };
    return runCommand(services, invocation, work);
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

export function addAdventureRoute(http: FastifyInstance, services: Services, authenticate: Authenticate): void {
  if (!services.config.modules.includes('adventure')) return;
  http.post('/player/adventure', async (request, reply) => {
    const context = await createContext(services, authenticate, callerOf(services, request, reply));
    requireSignedIn(context.actor);
    passGate(context);
    const result = await perform(context, parseAdventureRequest(request.body));
    const snapshot = await readPlayerSnapshot(context);
    return reply
      .header('cache-control', 'no-store')
      .send({ result, snapshot: { balances: snapshot.balances, adventure: adventureIn(snapshot, context) } });
  });
}
