import type { Tx } from './database';

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Stands in for an object of methods that is fetched only when one of them is called. */
function deferred(fetch: () => Promise<unknown>): Methods {
  const call =
    (name: string) =>
    async (...args: unknown[]) =>
      ((await fetch()) as Methods)[name]?.(...args);
  return new Proxy({}, { get: (_target, name: string) => (name === 'then' ? undefined : call(name)) });
}

/** A transaction that is asked for before each call, unless that is of a `ready` method. Models have no fluent API. */
export function txAfter(fetch: () => Promise<object>, ready: object = {}): Tx {
  const get = (_target: object, name: string | symbol): unknown => {
    if (typeof name === 'symbol' || name === 'then') return undefined;
    if (name in ready) return Reflect.get(ready, name);
    if (/^(\$|sql$|exec$)/.test(name)) return deferred(fetch)[name];
    return deferred(async () => ((await fetch()) as Methods)[name]);
  };
  return new Proxy({}, { get }) as Tx;
}
