import { Field, UseMiddleware, type MiddlewareFn } from 'type-graphql';
import { maskPersonalText } from '../core/command';
import type { Context } from './context';

const mask: MiddlewareFn<Context> = async ({ context }, next) => {
  const text: unknown = await next();
  return typeof text === 'string' && !context.actor.permissions.has('personal.read') ? maskPersonalText(text) : text;
};

/** Text that staff typed about a player. Its email and IP addresses are masked for a reader without `personal.read`. */
export function TypedTextField(options: { nullable?: boolean } = {}): PropertyDecorator {
  return (target, key) => {
    Field(() => String, { ...options, simple: false })(target, key);
    UseMiddleware(mask)(target, key);
  };
}
