import { emptyOutbox, queued, type Attempt, type Carrier, type Chore, type Retention } from '../../../core/background';
import { DAY, SECOND } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { Prisma, type AppleGrant } from '../../../core/database';
import type { Keys } from '../../../core/keys';
import { safeMessage } from '../../../core/log-errors';
import { seal, unseal } from '../../../core/sealing';
import type { Services } from '../../../core/services';
import type { IdentityKey } from '../accounts';
import { appleGrantJobs } from './apple-grant-jobs';
import type { Apple } from './providers/apple';
import type { Verified } from './providers/provider';
import { providersOf } from './providers/providers';

const PURPOSE = 'apple grant';
const AT_ONCE = 10;

const idOf = (keys: Keys, clientId: string, subject = '') => keys.sign(`${PURPOSE} id`, `${clientId} ${subject}`);

/**
 * Queues the trade of a sign-in's code for a token that can be revoked. It takes over a grant of the same Apple user
 * that is still to be revoked, since Apple would end the new authorisation with it.
 */
export async function keepGrant(
  { tx, now }: Command,
  keys: Keys,
  key: IdentityKey,
  { clientId, code }: NonNullable<Verified['grant']>,
): Promise<void> {
  const id = idOf(keys, clientId, key.subject);
  const { id: identityId } = await tx.identity.findUniqueOrThrow({ where: { provider_subject: key } });
  const data = { identityId, code: seal(keys.derive(PURPOSE), id, code), error: null, updatedAt: now, ...queued(now) };
  await tx.appleGrant.upsert({
    where: { id },
    create: { ...data, id, clientId },
    update: { ...data, tries: { increment: 1 } },
  });
}

/** After a success, `token` is the one to keep. */
type Result = Attempt & { token?: string | null };

async function carry({ keys, log }: Services, apple: Apple, grant: AppleGrant): Promise<string | null> {
  const { id, clientId, code, token } = grant;
  const key = keys.derive(PURPOSE);
  if (code === null) {
    if (token !== null) await apple.revoke(clientId, unseal(key, id, token));
    return null;
  }
  const given = await apple.exchange(clientId, unseal(key, id, code));
  if (given && idOf(keys, clientId, given.subject) === id) return seal(key, id, given.token);
  log.warn(
    { clientId },
    "Dropped an authorizationCode for Apple: used, expired, another user's or with a wrong redirectUri",
  );
  return token;
}

const carrierFor = (apple: Apple): Carrier<AppleGrant, Result> => ({
  arrived: 'KEPT',
  firstDelay: 20 * SECOND,
  interrupted: { failure: 'The server stopped' },
  due: (reader, now) =>
    reader.appleGrant.findMany({
      where: { OR: [{ dueAt: { lte: now } }, { identityId: null, state: 'KEPT' }] },
      take: AT_ONCE,
    }),
  send: (services, grant) =>
    carry(services, apple, grant).then(
      (token) => ({ failure: null, token }),
      (err: unknown) => {
        services.log.warn({ provider: 'apple', err }, 'A sign-in provider failed');
        return { failure: safeMessage(err) };
      },
    ),
  isFinal: () => false,
  async move(tx, { id, state, tries }, progress, ending) {
    const where = { id, state, tries };
    if (ending?.result.token === null) return (await tx.appleGrant.deleteMany({ where })).count > 0;
    const data = ending && { error: ending.result.failure, updatedAt: ending.now };
    // Revoking it will be a round of tries of its own.
    const kept = ending?.result.token && { ...queued(ending.now), code: null, token: ending.result.token };
    return (await tx.appleGrant.updateMany({ where, data: { ...kept, ...data, ...progress } })).count > 0;
  },
});

/** Apple wants a user's tokens revoked with their account. However an identity is deleted, its grant is left to this. */
export const appleGrants: Chore = {
  name: 'Sign in with Apple tokens',
  every: 10 * SECOND,
  async run(services, stopping) {
    const { apple } = providersOf(services);
    if (!apple) return;
    // A code that was never traded has long expired, and must not keep an earlier token from being revoked.
    await services.db.client.appleGrant.updateMany({
      where: { identityId: null, state: 'FAILED', code: { not: null } },
      data: { ...queued(services.clock.now()), code: null },
    });
    await emptyOutbox(services, carrierFor(apple), stopping);
  },
  jobs: appleGrantJobs,
  outgoing: {
    label: ['Sign in with Apple tokens', 'Apple 登录令牌'],
    countWaiting: (reader) =>
      reader.appleGrant.count({ where: { OR: [{ identityId: null }, { dueAt: { not: null } }] } }),
  },
};

/** One that could not be revoked waits this long for someone to retry it. */
export const abandonedGrants: Retention = {
  name: 'abandoned Apple tokens',
  table: 'AppleGrant',
  keptFor: 30 * DAY,
  since: (cutoff) => Prisma.sql`"identityId" IS NULL AND state = 'FAILED' AND "updatedAt" < ${cutoff}`,
};
