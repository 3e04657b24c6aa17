import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { invalidField, invalidFields, type FieldProblem } from '../core/errors';
import { say, type Message } from '../core/messages';
import { checkStorable } from '../graphql/directives/check-arguments';

const inputMessages = new Map<string, Message>();

/** zod carries only text, by which `problemsIn` finds the message again. For messages that are the same every time. */
export function forZod(message: Message): string {
  inputMessages.set(message.en, message);
  return message.en;
}

export const problemsIn = ({ issues }: z.ZodError): FieldProblem[] =>
  issues.map(({ path, message }) => ({
    path: path.join('.'),
    message: inputMessages.get(message) ?? say('malformed', { cause: message }),
  }));

export const FileName = z
  .string(forZod(say('mustBeFileName')))
  .min(1, forZod(say('required')))
  .max(255, forZod(say('maxLength', { maxLength: 255 })));

export function bytesOf({ body }: FastifyRequest): Buffer {
  if (!Buffer.isBuffer(body) || body.length === 0) throw invalidField('file', say('empty'));
  return body;
}

export function queryOf<Query>({ query }: FastifyRequest, shape: z.ZodType<Query>): Query {
  const result = shape.safeParse(query);
  const problems = result.error ? problemsIn(result.error) : checkStorable('query', query);
  if (!result.success || problems.length > 0) throw invalidFields(problems);
  return result.data;
}
