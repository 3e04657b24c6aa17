import { Field, UseMiddleware, type MiddlewareFn } from 'type-graphql';
import { languageOf, inLanguage } from '../core/messages';
import type { Context } from './context';

const speak: MiddlewareFn<Context> = async ({ context }, next) =>
  inLanguage(await next(), languageOf(context.caller.header('accept-language')));

/** A field that holds a `Message`, or a list of them, and answers in the caller's language. */
export function SpokenField(
  type: () => typeof String | [typeof String],
  options: { description?: string; nullable?: boolean } = {},
): PropertyDecorator {
  return (target, key) => {
    Field(type, { ...options, simple: false })(target, key);
    UseMiddleware(speak)(target, key);
  };
}
