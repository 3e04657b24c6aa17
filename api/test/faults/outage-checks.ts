import { expect } from 'vitest';
import { fetchSnapshot } from '../helpers/content';
import type { ServerProcess } from './server-process';

let asked = 0;

/** By every route, with each token, and in forms that no cache can hold yet. `since` is an earlier release. */
export async function expectContentServed(server: ServerProcess, since: number, tokens: string[]) {
  const { version, tables } = await fetchSnapshot(server);
  for (const token of [undefined, ...tokens]) {
    const get = async (path: string) =>
      (await fetch(server.url + path, { headers: token ? { authorization: `Bearer ${token}` } : {} })).json();
    expect(await get('/content/tables/mallPrices')).toEqual(tables.mallPrices);
    expect(await get(`/content/snapshot?since=${since}`)).toMatchObject({ version, full: true, tables });
    const fresh = `query Fresh${asked++} { mallPrices { id } contentSnapshot(since: ${since}) { version full } }`;
    expect(await server.game(token).query(fresh)).toEqual({
      mallPrices: tables.mallPrices.map(({ id }) => ({ id })),
      contentSnapshot: { version, full: true },
    });
  }
}

export function expectRetryable(refusals: object[], message: RegExp) {
  expect(refusals).not.toEqual([]);
  for (const refusal of refusals) {
    const expected = { code: 'UNAVAILABLE', message: expect.stringMatching(message) };
    expect(refusal).toMatchObject({ ...expected, retryAfterSeconds: expect.any(Number) });
  }
}
