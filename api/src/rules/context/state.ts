import type { StateSpec } from '../../content';
import { notFound } from '../../core/errors';
import type { JsonObject } from '../../core/json';
import type { LockedPlayer } from '../../features/economy/player';
import type { StateRow as StoredRow, StateRows as StoredRows } from '../../features/players/state';
import type { StateRow, StateRows } from '../public';
import type { Asker } from '../run/step';
import { plainCopy } from './values';

type Access = Partial<StateRows<JsonObject> | StateRow<JsonObject>>;

function accessTo(execution: Asker, { plural, singleton, rowName }: StateSpec, mayWrite: boolean): Access {
  const rowsOf = (player: LockedPlayer) => player.state[plural] as StoredRows;
  const ask = <Value>(method: string, perform: (player: LockedPlayer) => Promise<Value>) =>
    execution.ask(`player.state.${plural}.${method}`, () => perform);
  const put = (row: unknown) =>
    execution.ask(`player.state.${plural}.put`, () => {
      const copy = plainCopy('A row', row) as JsonObject;
      return (player) => rowsOf(player).put(copy);
    });
  if (singleton) {
    const get = () => ask('get', (player) => (player.state[plural] as StoredRow).get());
    return mayWrite ? { get, put } : { get };
  }
  const reading = {
    find: (id: string) => ask('find', (player) => rowsOf(player).find(id)),
    all: () => ask('all', (player) => rowsOf(player).list()),
    get: (id: string) =>
      ask('get', async (player) => (await rowsOf(player).find(id)) ?? Promise.reject(notFound(rowName, id))),
  };
  const remove = (id: string) =>
    ask('remove', async (player) => {
      await rowsOf(player).remove(id);
    });
  return mayWrite ? { ...reading, put, remove } : reading;
}

/** A rule's `player.state`. */
export function stateOf(execution: Asker, states: StateSpec[], mayWrite: boolean): Record<string, Access> {
  return Object.fromEntries(states.map((spec) => [spec.plural, accessTo(execution, spec, mayWrite)]));
}
