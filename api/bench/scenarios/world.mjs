import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { graphql, withCastellan } from '../support/castellan.mjs';
import { makeMany, newGuest } from '../support/economy.mjs';

const PLAYERS = 200;
const MONSTERS = 200;
/** So many have blocked another on the map, and need patches of their own. */
const BLOCKERS = 20;
const TARGET_MS = 50;
const MOVES_A_SECOND = 10;
const SIZE = { width: 192, height: 128 };
const [PATCH, MESSAGE] = [15, 13];

async function publishArena({ admin }) {
  const revisionOf = async (row) => (await admin(`{ row: ${row} { revision } }`)).row.revision;
  const create = (type, input) =>
    admin(`mutation ($input: Create${type}Input!) { create${type}(input: $input) { id } }`, { input });
  await create('Monster', {
    ...{ id: 'sparring-blot', name: 'Sparring Blot', level: 1, experience: 1, aggressive: true, skillIds: ['hush'] },
    ...{ attributes: { health: 200, attack: 1 }, dropTableId: 'copper-finds' },
  });
  const spawnAreas = [0, 1, 2, 3].map((place) => ({
    ...{ monsterId: 'sparring-blot', count: MONSTERS / 4, radius: 28, respawnSeconds: 2 },
    ...{ x: 64 + 64 * (place % 2), y: 32 + 64 * (place >> 1) },
  }));
  const blockedAreas = Array.from({ length: 20 }, (_, place) => ({ x: 9 * place, y: 0, width: 4, height: 2 }));
  await create('GameMap', { id: 'arena', name: 'Arena', ...SIZE, spawnAreas, blockedAreas });
  const revision = await revisionOf('skill(id: "firm-strike")');
  const skill = '{ cooldownSeconds: 0.9, manaCost: 1, range: 30 }';
  await admin(`mutation { updateSkill(id: "firm-strike", revision: ${revision}, input: ${skill}) { id } }`);
  await admin('mutation { publish(note: "Arena", acceptWarnings: true) { version } }');
}

async function newPlayer({ url }, number) {
  const game = graphql(`${url}/graphql`, (await newGuest(url)).token);
  const { hero } = await game(`mutation { hero: createCharacter(input: { name: "Hero ${number}" }) { id } }`);
  return { game, id: hero.id };
}

/** All are stock clients. Only a watcher decodes what it is sent, since 200 that do would take the server's processor. */
async function enter({ game, id }, tally, watcher) {
  const { ticket } = await game(
    `mutation { ticket: worldTicket(characterId: "${id}", mapId: "arena") { url options } }`,
  );
  const room = await new Client(ticket.url).joinOrCreate('map', ticket.options);
  const player = { id, room, at: { x: SIZE.width / 2, y: SIZE.height / 2 }, heading: Math.random() * 2 * Math.PI };
  room.onMessage('position', (at) => (player.at = at));
  room.onMessage('cast', () => tally.casts++);
  room.onMessage('reward', () => tally.kills++);
  room.onMessage('*', () => undefined);
  room.onLeave(() => tally.lost++);
  await new Promise((resolve) => room.onStateChange.once(resolve));

  const socket = room.connection.transport.ws;
  const decode = socket.onmessage;
  socket.onmessage = (event) => {
    const bytes = Buffer.from(event.data);
    tally.bytes += bytes.length;
    const isBulk = bytes[0] === PATCH || (bytes[0] === MESSAGE && bytes.toString('latin1', 2, 6) === 'hits');
    if (!watcher || !isBulk) decode(event);
  };
  return player;
}

function play(player, { players, monsters }, isCasting) {
  const { room, at } = player;
  if (players.get(player.id)?.health === 0) return room.send('revive');
  const to = { x: at.x + 0.5 * Math.cos(player.heading), y: at.y + 0.5 * Math.sin(player.heading) };
  if (to.x < 30 || to.x > SIZE.width - 30 || to.y < 5 || to.y > SIZE.height - 5) player.heading += 2;
  else room.send('move', (player.at = to));
  if (!isCasting) return;
  const near = [...monsters].filter(([, { x, y, health }]) => health > 0 && Math.hypot(x - at.x, y - at.y) < 25);
  const [targetId] = near[Math.floor(Math.random() * near.length)] ?? [];
  room.send('cast', { castId: Math.random(), skillId: 'firm-strike', targetId });
}

async function measure(server, { rounds, seconds }) {
  await publishArena(server);
  const accounts = await makeMany(PLAYERS, (number) => newPlayer(server, number));
  for (const { game } of accounts.slice(1, 1 + BLOCKERS))
    await game(`mutation { blockCharacter(otherId: "${accounts[0].id}") }`);
  const tally = { bytes: 0, casts: 0, kills: 0, lost: 0 };
  const watcher = await enter(accounts[0], tally);
  const players = [watcher, ...(await makeMany(PLAYERS - 1, (number) => enter(accounts[number], tally, watcher)))];

  let beat = 0;
  const timer = setInterval(() => {
    beat++;
    players.forEach((player, index) => play(player, watcher.room.state, (beat + index) % MOVES_A_SECOND === 0));
  }, 1000 / MOVES_A_SECOND);
  try {
    await sleep(3000);
    Object.assign(tally, { bytes: 0, casts: 0, kills: 0 });
    const began = performance.now();
    // By default a minute, which is what the room's percentile looks back on.
    await sleep(4 * rounds * seconds * 1000);
    const perSecond = (count) => Math.round((1000 * count) / (performance.now() - began));
    const { worldMap } = await server.admin('{ worldMap(id: "arena") { playerCount slowTickMs } }');
    if (worldMap.playerCount !== PLAYERS || tally.lost > 0) throw new Error('Players were disconnected.');
    if (tally.kills === 0) throw new Error('No kill was paid.');
    return {
      name: `${PLAYERS} players, ${MONSTERS} monsters`,
      'p99 tick, ms': Number(worldMap.slowTickMs.toFixed(1)),
      'target, ms': TARGET_MS,
      'bytes/s to a player': perSecond(tally.bytes / PLAYERS),
      'casts/s': perSecond(tally.casts),
      'kills/s': perSecond(tally.kills),
      met: worldMap.slowTickMs < TARGET_MS,
    };
  } finally {
    clearInterval(timer);
    await Promise.all(players.map(({ room }) => room.connection.isOpen && room.leave()));
  }
}

export default function world(options) {
  const settings = { MODULES: 'rpg,community,world', NEW_ACCOUNTS_PER_ADDRESS: '1000' };
  return withCastellan({ databaseUrl: options.databaseUrl, args: ['--sample'], settings }, async (server) => [
    await measure(server, options),
  ]);
}
