import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { newDevice, newGuest } from './device';

export async function proofOf(game, providers, provider: string, subject: string) {
  const { nonce, nonceSecret } = await game.auth.createNonce();
  return { provider, nonceSecret, ...(await providers.grant(provider, subject, nonce)) };
}

export function identityCases(server, providers) {
  test('a second phone learns whose an identity is, and switches to that account', async () => {
    const [first, second, subject] = [await newGuest(server), await newGuest(server), randomUUID()];
    expect(await first.game.auth.providers()).toContain('apple');
    await first.game.auth.linkIdentity(await proofOf(first.game, providers, 'apple', subject));

    const proof = await proofOf(second.game, providers, 'apple', subject);
    await expect(second.game.auth.linkIdentity(proof)).rejects.toMatchObject({
      code: 'CONFLICT',
      details: { account: first.account },
    });
    await expect(second.game.auth.linkIdentity({ ...proof, token: 'bad' })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    expect(second.game.auth.account).toEqual(second.account);
    expect(await second.game.auth.signInWithIdentity(proof)).toEqual(first.account);
    expect(await second.launch().auth.resume()).toEqual(first.account);
  });

  test('only the device that stays a way in can unlink the last identity, and it stays signed in', async () => {
    const [{ game }, subject] = [await newGuest(server), randomUUID()];
    game.connect();
    await game.online();
    const identity = await game.auth.linkIdentity({ provider: 'wechat', token: providers.codeFor(subject) });
    const other = (await newDevice(server)).launch();
    await other.auth.signInWithIdentity({ provider: 'wechat', token: providers.codeFor(subject) });
    await expect(other.auth.unlinkIdentity(identity)).rejects.toMatchObject({ code: 'NOT_ALLOWED' });

    await game.auth.unlinkIdentity(identity);
    expect(await game.auth.identities()).toEqual([]);
    expect(game.heard.stopped).toEqual([]);
    expect(await other.auth.resume()).toBeNull();
  });

  test('a player asks to be erased, and thinks again', async () => {
    const { game } = await newGuest(server);
    const { eraseAt } = await game.auth.requestErasure();
    expect(Date.parse(eraseAt)).toBeGreaterThan(server.clock.now().getTime());
    expect(await game.auth.eraseAt()).toBe(eraseAt);
    await game.auth.cancelErasure();
    expect(await game.auth.eraseAt()).toBeNull();
  });
}
