import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeAll } from 'vitest';
import { useServer } from '../harness';
import { editor } from '../helpers/content';
import { newShopper } from '../helpers/economy';

const folder = (name) => fileURLToPath(new URL(`game/${name}`, import.meta.url));

export const WIN = `mutation ($missionId: ID = "cave", $medals: Int = 3, $requestId: ID) {
  winMission(missionId: $missionId, medals: $medals, requestId: $requestId) { id wins }
}`;
export const PLAY = `mutation ($script: ID!, $requestId: ID, $characterId: ID) {
  play(script: $script, requestId: $requestId, characterId: $characterId)
}`;

export const gems = (amount) => ({ currencies: [{ currencyId: 'gems', amount }] });
export const swords = (quantity) => ({ items: [{ itemId: 'sword', quantity }] });

/** The game's rule `play` and its hooks call these. */
export const scripts = (globalThis.scripts ??= new Map());

/** The variables that make `play` run this function. */
export function script(body, more = {}) {
  const id = randomUUID();
  scripts.set(id, body);
  return { script: id, ...more };
}

/** A studio's game, in which a player starts with 100 gems and a bag of two cells. */
export function useGame(env = {}) {
  const server = useServer({
    env: {
      MODULES: 'none',
      NEW_ACCOUNTS_PER_ADDRESS: '1000',
      CONTENT_DIR: folder('content'),
      RULES_DIR: folder('rules'),
      ...env,
    },
  });
  beforeAll(async () => {
    const { create, settings, publish } = editor(server.owner);
    await create('currency', { id: 'gems', name: 'Gems', startingBalance: 100 });
    await create('currency', { id: 'fame', name: 'Fame' });
    await create('item', { id: 'sword', name: 'Sword', maxStack: 1 });
    const prize = { currencies: [{ currencyId: 'fame', amount: 5 }] };
    await create('mission', { id: 'cave', name: 'The cave', fee: 10, prize, rank: 'HARD' });
    await create('mission', { id: 'forge', name: 'The forge', fee: 30, prize: swords(1) });
    await create('mission', { id: 'broken', name: 'Broken', fee: 1, prize });
    await create('mission', { id: 'hasty', name: 'Hasty', fee: 1, prize });
    await create('mallPrice', { id: 'sword', itemId: 'sword', currencyId: 'gems', price: 20 });
    await settings({ bagCells: 2 });
    await publish();
  });
  afterEach(() => scripts.clear());

  async function newHero() {
    const player = await newShopper(server);
    const holdings = async () => {
      const { gems, fame } = await player.balances();
      const { missionLogs, inbox } = await player.query('{ missionLogs { id wins } inbox { nodes { title } } }');
      return {
        gems,
        fame,
        swords: (await player.bag()).length,
        missionLogs,
        mail: inbox.nodes.map(({ title }) => title),
      };
    };
    return Object.assign(player, {
      holdings,
      play: async (body, more?) => (await player.query(PLAY, script(body, more))).play,
    });
  }
  const lastError = () => server.logs.findLast(({ level }) => level === 50).err;
  return { server, newHero, lastError };
}

export const AT_FIRST = { gems: 100, fame: 0, swords: 0, missionLogs: [], mail: [] };
