import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { JoinRefusal, ROOM_NAME } from '../../../../../common/world/protocol';
import { isUnavailable } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { languageOf, type Message } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { Caller } from '../../../graphql/context';
import type { Files, SocketDoor } from '../../../routing';
import { WORLD_PATH } from '../host/calls';
import { RemoteFailure } from '../host/link';
import { say } from '../messages';
import { useTicket } from './tickets';

const OPTIONS_BYTES = 2048;
const Options = z.object({ ticket: z.string() });

function ticketIn(body: unknown): string | undefined {
  try {
    return Options.parse(JSON.parse(String(body))).ticket;
  } catch {
    return undefined;
  }
}

/** Colyseus's clients expect a refusal with the status 200, and its own code. */
async function matchmake(services: Services, caller: Caller, body: unknown) {
  const refuse = (code: number, said: Message) => ({ code, error: said[languageOf(caller.header('accept-language'))] });
  try {
    services.rateLimits.countAnonymousMutations('world', caller.address, 1);
    const ticket = ticketIn(body);
    const pass = ticket && (await useTicket(services, ticket));
    if (!pass) return refuse(JoinRefusal.BAD_TICKET, say('badTicket'));
    const answer = (await services.world?.reserve(pass)) ?? 'TAKEN';
    if (answer === 'GONE') return refuse(JoinRefusal.NOT_ADMITTED, say('mapGone'));
    return answer === 'TAKEN' ? refuse(JoinRefusal.UNAVAILABLE, say('mapUnavailable')) : answer;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'RATE_LIMITED') return refuse(JoinRefusal.TOO_MANY, error.said);
    if (!(error instanceof RemoteFailure || isUnavailable(error))) throw error;
    return refuse(JoinRefusal.UNAVAILABLE, say('mapUnavailable'));
  }
}

/** colyseus.js sends credentials, for which a browser accepts no `*`. None are read here. */
function allowOrigin({ config }: Services, { headers }: FastifyRequest, reply: FastifyReply): void {
  void reply.headers({ vary: 'Origin', 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  if (!headers.origin || !config.corsOrigins.some((allowed) => allowed === '*' || allowed === headers.origin)) return;
  void reply.headers({
    'access-control-allow-origin': headers.origin,
    'access-control-allow-credentials': 'true',
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    'access-control-max-age': 7200,
  });
}

export const matchmaking: Files = {
  access: 'page',
  serve(http, services, callerOf) {
    const path = `${WORLD_PATH}/matchmake/joinOrCreate/${ROOM_NAME}`;
    http.removeAllContentTypeParsers();
    http.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
    http.addHook('onRequest', async (request, reply) => allowOrigin(services, request, reply));
    http.options(path, (_request, reply) => reply.code(204).send());
    http.post(path, { bodyLimit: OPTIONS_BYTES }, (request, reply) =>
      matchmake(services, callerOf(request, reply), request.body),
    );
    return Promise.resolve();
  },
};

export const roomSockets: SocketDoor = {
  path: new RegExp(`^${WORLD_PATH}/[\\w-]+/[\\w-]+$`),
  accept({ rateLimits, world }, request, socket, address) {
    rateLimits.countAnonymousMutations('world sockets', address, 1);
    if (world) world.connect(request, socket);
    else socket.destroy();
  },
};
