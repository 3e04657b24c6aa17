import { describe, expect, test } from 'vitest';
import { Ctx, Mutation, Resolver } from 'type-graphql';
import { useServer } from '../../../../test/harness';
import { newGuest, newPlayer, outcomeOf } from '../../../../test/helpers/player';
import { Player } from '../../../graphql/directives/decorators';

@Resolver()
class Forgetful {
  @Mutation(() => Boolean)
  @Player()
  writeWithoutLock(@Ctx() { run }) {
    return run(async ({ tx, actor }) => Boolean(await tx.secret.create({ data: { name: actor.id, value: 'set' } })));
  }

  @Mutation(() => Boolean)
  @Player()
  answerWithoutCommand() {
    return true;
  }
}

const server = useServer({ modules: [{ name: 'forgetful', features: [{ gameResolvers: [Forgetful] }] }] });

/** As another process would, whose event has not arrived. */
async function revokeUnheard(player, change = {}) {
  for (let read = 0; read < 2; read++) await player.query('{ me { id } }');
  await server.db.account.update({ where: { id: player.id }, data: { tokenVersion: { increment: 1 }, ...change } });
}

describe.each([
  ['kicked', {}, 'UNAUTHENTICATED'],
  ['banned', { bannedAt: new Date(0), banReason: 'Test' }, 'BANNED'],
  ['erased', { erasedAt: new Date(0) }, 'UNAUTHENTICATED'],
])('a player who was %s without this process hearing of it', (_state, change, code) => {
  test.each([
    'writeWithoutLock',
    'answerWithoutCommand',
    'setEmail(email: null) { id }',
    'setEmail(email: null, requestId: "done") { id characters { name } }',
    'changePassword(currentPassword: "a wrong guess", newPassword: "another password") { token }',
  ])('is refused %s', async (field) => {
    const player = await newPlayer(server);
    await player.query('mutation { setEmail(email: null, requestId: "done") { id } }');
    await revokeUnheard(player, change);
    expect(outcomeOf(await player.raw(`mutation { ${field} }`))).toBe(code);
    expect(await server.db.secret.count({ where: { name: player.id } })).toBe(0);
  });
});

test('a mutation that takes no lock works for a player in good standing', async () => {
  const player = await newGuest(server);
  for (let read = 0; read < 2; read++) await player.query('{ me { id } }');
  expect(await player.query('mutation { writeWithoutLock }')).toEqual({ writeWithoutLock: true });
});

test('a game that still sends its revoked token can sign in again', async () => {
  const player = await newGuest(server);
  await revokeUnheard(player);
  const again = `mutation { signInWithDevice(deviceSecret: "${player.secret}") { account { id } } }`;
  expect(await player.query(again)).toEqual({ signInWithDevice: { account: { id: player.id } } });
});
