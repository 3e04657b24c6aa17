import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Permission } from '../core/permissions';
import type { Services } from '../core/services';
import type { Caller, Context } from '../graphql/context';

/** A plain HTTP route. It fails as GraphQL does, by throwing a `Refusal`, and writes through a command. */
export interface Route {
  method: 'GET' | 'POST';
  /** In Fastify's form, such as `/content/tables/:plural`. One that needs a permission starts with `/admin/`. */
  path: string;
  /**
   * - `published`: anyone. The context holds the release that the caller is served, but not the caller.
   * - `picture`: anyone, on the console's port too.
   * - `player`: a signed-in player, behind the gate and the rate limit.
   * - A permission: staff and API keys that hold it.
   */
  access: 'published' | 'picture' | 'player' | Permission;
  /** The body is a file of up to so many bytes, instead of JSON. */
  fileBytes?: number;
  /** A `ReadyResponse`, a value to send as JSON, or `reply` once it has been sent. */
  answer(context: Context, request: FastifyRequest, reply: FastifyReply): Promise<unknown>;
}

/** Static files, or routes in another's protocol, which bring their own Fastify plugins and headers. */
export interface Files {
  /** A `page` is for a browser, on the game's port. */
  access: 'page' | 'picture';
  serve: (http: FastifyInstance, services: Services, callerOf: CallerOf) => Promise<void>;
}

type CallerOf = (request: FastifyRequest, reply: FastifyReply) => Caller;

/** WebSockets on the game's port that speak a feature's own protocol. It brings its own limits. */
export interface SocketDoor {
  path: RegExp;
  /** Takes the connection before its handshake. A `Refusal` closes it. */
  accept(services: Services, request: IncomingMessage, socket: Socket, address: string): void;
}

/** Fastify's route options for what is asked so often, and is so alike each time, that a success is not logged. */
export const ROUTINE = { config: { routine: true } };
