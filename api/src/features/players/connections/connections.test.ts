import { describe, expect, it } from 'vitest';
import { editor, level } from '../../../../test/helpers/content';
import { onPostgres, startServer, useServer } from '../../../../test/harness';
import { listen, newGuest } from '../../../../test/helpers/player';
import { DAY, MINUTE } from '../../../core/clock';

const kick = (server, id) => server.owner.query(`mutation { kickPlayer(accountId: "${id}", reason: "Stuck") { id } }`);

describe("a player's connection", () => {
  const server = useServer();
  const isOnline = async (id) => (await server.owner.query(`{ account(id: "${id}") { online } }`)).account.online;

  it('is told why it is kicked, and closed, while others stay', async () => {
    const [player, bystander] = [await newGuest(server), await newGuest(server)];
    const [heard, other] = [await listen(server, player.token), await listen(server, bystander.token)];
    await kick(server, player.id);

    expect(await heard.untilClosed()).toEqual({ code: 4401, reason: 'KICKED' });
    expect(heard.events).toMatchObject([{ kind: 'KICKED', reason: 'Stuck' }]);
    expect([other.events, other.closed]).toEqual([[], undefined]);
    expect([await isOnline(player.id), await isOnline(bystander.id)]).toEqual([false, true]);
  });

  it('is told of a ban and its end, also when it comes back', async () => {
    const player = await newGuest(server);
    const heard = await listen(server, player.token);
    await server.owner.query(
      `mutation { banPlayer(accountId: "${player.id}", reason: "Bots", until: "2100-01-01T00:00:00Z") { id } }`,
    );
    await heard.untilClosed();
    const ban = { reason: 'Bots', until: '2100-01-01T00:00:00.000Z' };
    expect(heard.events).toMatchObject([{ kind: 'BANNED', ...ban }]);
    expect((await listen(server, player.token)).errors).toMatchObject([{ extensions: { code: 'BANNED', ...ban } }]);
  });

  it('is replaced by a newer one, which hears of releases and edits', async () => {
    const player = await newGuest(server);
    const characterId = await player.createCharacter('Hero');
    const older = await listen(server, player.token);
    const newer = await listen(server, player.token);
    await older.untilClosed();

    await editor(server.owner).create('level', level(1));
    const version = await editor(server.owner).publish();
    await server.owner.query(
      `mutation { updateCharacter(id: "${characterId}", revision: 1, input: { level: 2 }, reason: "Fix") { id } }`,
    );
    await expect
      .poll(() => newer.events)
      .toMatchObject([
        { kind: 'CONTENT_PUBLISHED', version },
        { kind: 'CHARACTER_CHANGED', characterId, revision: 2 },
      ]);
    expect(older.events).toMatchObject([{ kind: 'REPLACED' }]);
  });

  it('gets wrong variables as a result, and a wrong document as an error', async () => {
    const heard = await listen(server, (await newGuest(server)).token);
    expect(await heard.query('query ($id: ID!) { character(id: $id) { id } }')).toMatchObject({
      errors: [{ extensions: { code: 'BAD_USER_INPUT', fields: [{ path: 'id' }] } }],
    });
    await expect(heard.query('{ nothing }')).rejects.toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
  });

  it('keeps the player online without requests, until it closes', async () => {
    const player = await newGuest(server);
    const heard = await listen(server, player.token);
    server.clock.advance(10 * MINUTE);
    await server.app.services.housekeeping.runAll();
    expect(await isOnline(player.id)).toBe(true);
    heard.disconnect();
    await expect.poll(() => isOnline(player.id)).toBe(false);
  });

  it("needs a player's token and a socket, and obeys the limits", async () => {
    expect((await listen(server, server.owner.token)).errors).toMatchObject([
      { extensions: { code: 'UNAUTHENTICATED' } },
    ]);
    const player = await newGuest(server);
    expect((await player.error('subscription { playerEvents { kind } }')).message).toContain('graphql-ws');

    const heard = await listen(server, player.token, { 'X-Client-Version': '2.0' });
    expect(await heard.query('{ me { id } }')).toEqual({ data: { me: { id: player.id } } });
    await expect(heard.query(`${'{ a '.repeat(20)}${'}'.repeat(20)}`)).rejects.toMatchObject([
      { extensions: { limit: 'depth' } },
    ]);
    expect(await server.db.presence.findUnique({ where: { accountId: player.id } })).toMatchObject({
      clientVersion: '2.0',
    });
  });

  it('is closed when its token expires', async () => {
    const heard = await listen(server, (await newGuest(server)).token);
    server.clock.advance(7 * DAY);
    await heard.untilClosed();
    expect(heard.events).toMatchObject([{ kind: 'TOKEN_EXPIRED' }]);
  });
});

it.runIf(onPostgres)('is replaced and kicked from another process, even when the event was missed', async () => {
  const server = await startServer();
  const other = await server.sibling();
  const player = await newGuest(server);
  const here = await listen(server, player.token);
  const there = await listen(other, player.token);
  expect((await here.untilClosed()).reason).toBe('REPLACED');

  await server.db.$executeRaw`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query ILIKE 'LISTEN%'`;
  await kick(server, player.id);
  await there.untilClosed();
  expect(there.events).toMatchObject([{ kind: 'KICKED', reason: 'Stuck' }]);
  expect((await other.game(player.token).error('{ me { id } }')).code).toBe('UNAUTHENTICATED');
});
