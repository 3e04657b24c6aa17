import { expect, test } from 'vitest';
import { newGuest, until } from './device';

const NEVER = 3_600_000;

export function saveCases(server) {
  async function openSave(options = {}) {
    const guest = await newGuest(server);
    const { id } = await guest.game.characters.create({ input: { name: 'Hero' } });
    const conflicts = [];
    const onConflict = (conflict) => conflicts.push(conflict);
    const save = await guest.game.openSave({ characterId: id, delay: NEVER, onConflict, ...options });
    const onServer = () => guest.game.query('character', { id }, ['revision', 'data']);
    const editAsStaff = async (data) =>
      server.owner.query(
        'mutation ($id: ID!, $revision: Int!, $data: JSON!) { editCharacterSave(id: $id, revision: $revision, data: $data, reason: "Fix") { id } }',
        { id, revision: (await onServer()).revision, data },
      );
    return { ...guest, id, save, conflicts, onServer, editAsStaff };
  }

  test('changes that come close together are one write', async () => {
    const { save, proxy, onServer } = await openSave({ delay: 20 });
    for (let step = 1; step <= 50; step++) save.update({ step });
    save.update({ zone: 'cave' });
    await until(() => proxy.named('saveCharacter')[0]?.answer);
    expect((await onServer()).data).toEqual({ step: 50, zone: 'cave' });
    expect(proxy.named('saveCharacter')).toHaveLength(1);
  });

  test('a long number that another client wrote keeps its digits', async () => {
    const { id, launch, onServer } = await openSave();
    const { revision } = await onServer();
    await server.owner.query(
      `mutation { editCharacterSave(id: "${id}", revision: ${revision}, data: { steamId: 76561198012345679, odds: 0.1234567890123456789 }, reason: "Fix") { id } }`,
    );
    const save = await launch().openSave({ characterId: id, delay: NEVER });
    save.update({ step: 1 });
    await save.flush();
    const stored = await server.db.characterSave.findFirst({
      where: { characterId: id },
      orderBy: { revision: 'desc' },
    });
    expect(stored.data).toBe('{"steamId":76561198012345679,"odds":0.1234567890123456789,"step":1}');
  });

  test('leaving flushes, and what could not be written waits for the next run', async () => {
    const { game, save, proxy, exit, launch, id, onServer } = await openSave();
    save.update({ step: 1 });
    exit();
    await until(() => proxy.named('saveCharacter')[0]?.answer);

    save.update({ step: 2 });
    proxy.otherwise = () => 'dropRequest';
    await game.close();
    proxy.otherwise = () => undefined;
    await expect(onServer()).rejects.toMatchObject({ code: 'CLOSED' });
    const next = launch();
    expect((await next.openSave({ characterId: id })).data).toEqual({ step: 2 });
    expect(await next.query('character', { id }, ['data'])).toEqual({ data: { step: 2 } });
  });

  test('signing in as someone else writes the save first', async () => {
    const { game, save, onServer } = await openSave();
    save.update({ step: 1 });
    await game.auth.register({ username: 'second-player', password: 'a new password' });
    await game.auth.signInWithDevice();
    expect((await onServer()).data).toEqual({ step: 1 });
  });

  test("the next player on a device cannot open the last one's unwritten save, which keeps", async () => {
    const { game, save, proxy, id } = await openSave();
    save.update({ step: 1 });
    proxy.planned.saveCharacter = ['dropRequest', 'dropRequest', 'dropRequest'];
    await game.auth.signOut();
    await expect(game.openSave({ characterId: id })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await game.auth.register({ username: 'next-player', password: 'a new password' });
    await expect(game.openSave({ characterId: id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await game.auth.signInWithDevice();
    expect((await game.openSave({ characterId: id })).data).toEqual({ step: 1 });
  });

  test('a write whose answer was lost is no conflict with the next', async () => {
    const { save, proxy, conflicts, onServer } = await openSave();
    proxy.planned.saveCharacter = ['dropResponse', 'dropResponse', 'dropResponse'];
    save.update({ step: 1 });
    await expect(save.flush()).rejects.toMatchObject({ code: 'NETWORK' });
    save.update({ step: 2 });
    await save.flush();
    expect([(await onServer()).data, conflicts]).toEqual([{ step: 2 }, []]);
  });

  test("the server's copy wins a conflict, and the game is told", async () => {
    const { save, conflicts, onServer, editAsStaff } = await openSave();
    save.update({ stars: 1 });
    await editAsStaff({ stars: 7 });
    await save.flush();
    expect(conflicts).toEqual([{ data: { stars: 7 }, local: { stars: 1 } }]);
    expect([save.data, (await onServer()).data]).toEqual([{ stars: 7 }, { stars: 7 }]);
  });

  test("the game's merge settles a conflict", async () => {
    const merge = ({ local, server: theirs, base }) => ({ stars: local.stars + theirs.stars - base.stars });
    const { save, conflicts, onServer, editAsStaff } = await openSave({ merge });
    save.update({ stars: 10 });
    await save.flush();
    save.update({ stars: 11 });
    await editAsStaff({ stars: 15 });
    await save.flush();
    expect([(await onServer()).data, conflicts.length]).toEqual([{ stars: 16 }, 1]);
  });

  test('an edit by staff reaches a connected game', async () => {
    const { game, save, conflicts, editAsStaff } = await openSave();
    game.connect();
    await game.online();
    await editAsStaff({ stars: 3 });
    await until(() => conflicts.length);
    expect([save.data, conflicts[0].local]).toEqual([{ stars: 3 }, null]);
  });

  test('a save that is too large is reported, and a smaller one follows it', async () => {
    const errors = [];
    const { save, onServer } = await openSave({ delay: 1, onError: (error) => errors.push(error.code) });
    save.update({ notes: 'x'.repeat(300_000) });
    await until(() => errors.length);
    save.update({ notes: 'short' });
    await save.flush();
    expect([errors, (await onServer()).data]).toEqual([['BAD_USER_INPUT'], { notes: 'short' }]);
  });
}
