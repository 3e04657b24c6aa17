import { expect, it } from 'vitest';
import { useServer } from './harness';
import { actor, newHero } from './helpers/community';
import { newGuest, newPlayer, outcomeOf, PLAYER_PASSWORD, REGISTER, SIGN_IN, tally } from './helpers/player';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const attempt = (username: string) => server.game().raw(REGISTER, { username, password: PLAYER_PASSWORD });
const complaint = async (request) => (await request).body.errors?.[0].message;
const found = async (name: string) => (await newHero(server)).attempt('createGuild', { name });
const LOOKS_TAKEN = expect.stringContaining('looks the same');

it.each([
  ['Marigold', 'M\u0430rigold'],
  ['Goldie', 'Go\u04CFdie'],
  ['Li\u04CFac', 'Lilac'],
  ['Violet', 'V\u04CFo\u04C0et'],
  ['Holly', 'Ho\u0406\u0399y'],
  ['dahlia', '\u0500ahlia'],
  ['Tom', '\u0422\u041EM'],
  ['Ivy', '\u0406vy'],
  ['\u0440\u0430\u0443', 'pay'],
])('refuses a username or a guild that looks like %s', async (first, second) => {
  await newPlayer(server, first);
  expect(await complaint(attempt(second))).toEqual(LOOKS_TAKEN);
  expect(outcomeOf(await found(first))).toBe('OK');
  expect(await complaint(found(second))).toEqual(LOOKS_TAKEN);
});

it('lets one of two look-alikes through when they come together', async () => {
  expect((await tally([attempt('Poppy'), attempt('P\u043Eppy')])).OK).toBe(1);
});

it('welcomes any one script, usual mixes, and ASCII names that are merely close', async () => {
  const close = ['Mail', 'Mall', '小明ai', '小明al', 'Гра', 'Ура'];
  for (const name of [
    ...close,
    'Мария',
    'Ελένη',
    '小明Pro',
    'たろう太郎',
    'José',
    'Jose',
    'modern',
    'modem',
    'user1',
    'userl',
  ]) {
    expect(outcomeOf(await attempt(name)), name).toBe('OK');
  }
});

it('keeps look-alikes from before, and guards their looks too', async () => {
  const stored = async (username: string) => {
    const { id } = await newPlayer(server);
    await server.db.account.update({ where: { id }, data: { username, usernameKey: username } });
    await server.game().query(SIGN_IN, { username, password: PLAYER_PASSWORD });
  };
  for (const username of ['r\u043Ese', 'ros\u0435']) await stored(username);
  const { id } = (await found('Placeholder')).body.data.result;
  await server.db.guild.update({ where: { id }, data: { name: 'r\u043Ese', nameKey: 'r\u043Ese', nameLook: null } });
  await server.app.services.housekeeping.runAll();
  expect(await complaint(attempt('rose'))).toEqual(LOOKS_TAKEN);
  expect(await complaint(found('Rose'))).toEqual(LOOKS_TAKEN);
});

it('refuses a blank name, but restores a character that has one', async () => {
  const player = await newGuest(server);
  for (const name of ['\u2800', '\u2800 \u2800\u200B', '\u0301']) {
    await expect(player.createCharacter(name)).rejects.toThrow('can be seen');
  }
  expect(await complaint(found('\u2800'))).toContain('can be seen');
  const id = await player.createCharacter('\u2813\u280A');
  const data = { name: '\u2800', nameKey: '\u2800', deletedAt: server.clock.now() };
  await server.db.character.update({ where: { id }, data });
  expect(await actor(server.owner).outcome('restoreCharacter', { id, reason: 'Asked' })).toBe('OK');
});
