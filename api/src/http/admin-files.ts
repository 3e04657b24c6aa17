import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requirePermission, type Actor } from '../core/actor';
import { invalidField, invalidFields, Refusal } from '../core/errors';
import type { Permission } from '../core/permissions';
import type { Services } from '../core/services';
import type { Authenticate } from '../graphql/context';
import { checkStorable } from '../graphql/directives/check-arguments';
import { callerOf } from './caller';

/** What the admin routes that move files, which GraphQL is no good at, have in common. */
export class AdminFiles {
  private readonly actors = new WeakMap<FastifyRequest, Actor>();

  /** `http` must be a scope of its own, since every body in it arrives as bytes. */
  constructor(
    http: FastifyInstance,
    private readonly services: Services,
    private readonly authenticate: Authenticate,
  ) {
    http.removeAllContentTypeParsers();
    http.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  }

  /** Route options that turn a caller away, and a body that is too large, before any of it is read. */
  guard(permission: Permission, bodyLimit?: number) {
    const onRequest = async (request: FastifyRequest, reply: FastifyReply) => {
      const actor = await this.authenticate(this.services, callerOf(this.services, request, reply));
      request.trace.actor = actor;
      requirePermission(actor, permission);
      this.actors.set(request, actor);
      if (bodyLimit && Number(request.headers['content-length']) > bodyLimit) {
        throw new Refusal(
          'BAD_USER_INPUT',
          `The file is larger than the limit of ${Math.floor(bodyLimit / 2 ** 20)} MB.`,
        );
      }
    };
    return { onRequest, bodyLimit };
  }

  actorOf(request: FastifyRequest): Actor {
    const actor = this.actors.get(request);
    if (!actor) throw new Error('This route has no guard.');
    return actor;
  }
}

export const FileName = z
  .string("must be the file's name")
  .min(1, 'is required')
  .max(255, 'must have at most 255 characters');

export function bytesOf({ body }: FastifyRequest): Buffer {
  if (!Buffer.isBuffer(body) || body.length === 0) throw invalidField('file', 'is empty');
  return body;
}

export function queryOf<Query>({ query }: FastifyRequest, shape: z.ZodType<Query>): Query {
  const result = shape.safeParse(query);
  const problems =
    result.error?.issues.map(({ path, message }) => ({ path: path.join('.'), message })) ??
    checkStorable('query', query);
  if (!result.success || problems.length > 0) throw invalidFields(problems);
  return result.data;
}
