import { randomUUID } from 'node:crypto';
import { Client } from 'colyseus.js';
import { onTestFinished } from 'vitest';
import { distance, stepTowards } from '../../../common/world/geometry';
import { ALL_MODULES } from '../harness';
import { until } from '../support/wait';
import { editor } from './content';
import { publishSingleton } from './social';

export const WORLD = {
  sample: true,
  env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' },
};
export const TICKET = `mutation ($characterId: ID!, $mapId: ID) {
  worldTicket(characterId: $characterId, mapId: $mapId) { url options }
}`;

/** `hero` is from the helpers of either rpg or community. */
export async function ticketFor(hero, mapId?: string) {
  const variables = { characterId: hero.characterId ?? hero.id, mapId };
  return (await (hero.client ?? hero).query(TICKET, variables)).worldTicket;
}

export const join = ({ url, options }) => new Client(url).joinOrCreate('map', options);

export const enter = async (hero, mapId?: string) => visit(await ticketFor(hero, mapId), hero.characterId ?? hero.id);

/** A stock client on a map, once it has the state. It leaves with the test. */
export async function visit(ticket, id: string) {
  const room = await join(ticket);
  const messages = [];
  let leftWith: number | undefined;
  room.onMessage('*', (type, body) => messages.push({ type, body }));
  room.onLeave((code) => (leftWith = code));
  const heard = (type: string) => messages.filter((each) => each.type === type).flatMap(({ body }) => body);
  const left = () => until(() => leftWith);
  const leave = async () => {
    if (!leftWith) void room.leave();
    await left();
  };
  onTestFinished(leave);
  await new Promise((resolve) => room.onStateChange.once(resolve));
  await until(() => heard('welcome')[0]);

  /** Sends a message, and gives the reason of its refusal or else 'OK'. Messages are handled in their order. */
  async function ask(type: string, body?: unknown): Promise<string> {
    const [from, marker] = [heard('refused').length, randomUUID().slice(0, 8)];
    room.send(type, body);
    room.send(marker);
    await until(() => heard('refused').some((refusal) => refusal.type === marker));
    const [first] = heard('refused').slice(from);
    return first.type === marker ? 'OK' : first.reason;
  }

  const visitor = {
    ...{ id, room, heard, left, leave, ask },
    hasLeft: () => leftWith !== undefined,
    me: () => room.state.players.get(id),
    sees: () => [...room.state.players.keys()].sort(),
    monster: (key: string) => room.state.monsters.get(key),
    cast: (skillId: string, targetId?: string, castId: unknown = randomUUID()) =>
      ask('cast', { castId, skillId, targetId }),
    /** Walks as fast as the server allows until `goal()` is within `reach`. */
    async approach(goal: () => { x: number; y: number }, reach: number) {
      let at = { x: visitor.me().x, y: visitor.me().y };
      await until(async () => {
        const next = stepTowards(at, goal(), 1);
        if (distance(at, goal()) > reach && (await ask('move', next)) === 'OK') at = next;
        return distance(at, goal()) <= reach;
      });
    },
    async pickUp(dropId: string): Promise<string> {
      const answers = () => messages.filter(({ body }) => body.dropId === dropId);
      const before = answers().length;
      room.send('pickUp', { dropId });
      return (await until(() => answers()[before])).body.reason;
    },
  };
  return visitor;
}

const STILL = { level: 1, speed: 0, attackRange: 0, skillIds: [] };

/** Quick ticks, a starter skill that is always ready, and monsters that stand still. */
export async function prepareTraining(server) {
  const edit = editor(server.owner);
  await edit.update('skill', 'firm-strike', { cooldownSeconds: 0, manaCost: 0 });
  await edit.create('dropTable', {
    ...{ id: 'sword', name: 'Sword' },
    entries: [{ itemId: 'iron-sword' }],
  });
  const monster = (id: string, more: object) => edit.create('monster', { id, name: id, ...STILL, ...more });
  await monster('fly', { attributes: { health: 1 }, experience: 30, dropTableId: 'sword' });
  await monster('post', { attributes: { health: 1000 } });
  await monster('ogre', { attributes: { health: 1000, attack: 100_000 }, attackRange: 5 });
  await publishSingleton(server, 'WorldSettings', { updateMilliseconds: 50, damageSpread: 0, corpseSeconds: 0.2 });
}

/** A map of the test's own, which is entered at (10, 10), two units from each of these monsters. */
export async function newMap(server, monsters: Record<string, object> = {}, more = {}): Promise<string> {
  const id = `map-${randomUUID().slice(0, 8)}`;
  const spawnAreas = Object.entries(monsters).map(([monsterId, area]) => ({
    ...{ monsterId, x: 12, y: 10, radius: 0, respawnSeconds: 3600, ...area },
  }));
  const map = { id, name: id, requiredLevel: 1, width: 100, height: 100, revivePoint: { x: 10, y: 10 }, spawnAreas };
  await editor(server.owner).create('gameMap', { ...map, ...more });
  await editor(server.owner).publish();
  return id;
}
