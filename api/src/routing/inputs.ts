import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidField, invalidFields } from '../core/errors';
import { checkStorable } from '../graphql/directives/check-arguments';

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
