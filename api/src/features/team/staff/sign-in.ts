import type { Staff, Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { say, type Message } from '../../../core/messages';
import { verifyPassword } from '../../../core/passwords';
import { addressAllowance, identityAllowance, assertMaySignIn, throttleSignIn } from '../../../core/sign-in-throttle';
import type { Allowance } from '../../../core/throttle';
import { usernameKeyOf } from '../../../core/usernames';
import type { Context, MutationContext } from '../../../graphql/context';
import { knownBrowserId, rememberBrowser } from './known-browser';
import { redeemProof, type Proof } from './proof';
import { openSession, SESSION_COOKIE, signedInActor, type Session } from './sessions';
import { matchCode } from './totp';
import type { Viewer } from './types';
import { viewerOf } from './viewer';

export interface Credentials {
  username: string;
  password: string;
  totp?: string | null;
}

const REALM = 'staff';
const refusal = (message: Message, details = {}) => new Refusal('UNAUTHENTICATED', message, details);
const WRONG_PASSWORD = refusal(say('wrongCredentials'));
const CODE_NEEDED = refusal(say('giveCode'), { totp: 'needed' });
const WRONG_CODE = refusal(say('wrongCode'), { totp: 'wrong' });
const DISABLED = refusal(say('staffDisabled'), { disabled: true });

/** A browser that has signed in before has an allowance of its own, so a stranger cannot lock its user out. */
function allowancesFor(context: Context, usernameKey: string, candidate: Staff | null): [Allowance, ...Allowance[]] {
  const { keys } = context.services;
  const browserId = candidate && knownBrowserId(context, candidate);
  return browserId
    ? [identityAllowance(keys, 'staff browser', browserId)]
    : [identityAllowance(keys, REALM, usernameKey), addressAllowance(keys, REALM, context.caller.address)];
}

async function checkCredentials(context: Context, { username, password, totp }: Credentials): Promise<Proof> {
  const { services } = context;
  const usernameKey = usernameKeyOf(username);
  const staff = await services.db.client.staff.findUnique({ where: { usernameKey }, include: { role: true } });
  const allowances = allowancesFor(context, usernameKey, staff);

  let failure = WRONG_PASSWORD;
  const proof = await throttleSignIn<Proof>(services, allowances, async () => {
    if (!(await verifyPassword(staff?.passwordHash, password)) || !staff) return null;
    if (!staff.totpEnabled) return { staff };
    if (!totp) {
      // Neither a failure nor a success, which would forgive the wrong codes so far.
      await assertMaySignIn(services, allowances);
      throw CODE_NEEDED;
    }
    failure = WRONG_CODE;
    const code = matchCode(services.keys, staff, totp, services.clock.now());
    return code && { staff, code };
  });
  if (!proof) throw failure;
  return proof;
}

export async function signIn(context: MutationContext, credentials: Credentials): Promise<Session> {
  const proof = await checkCredentials(context, credentials);
  if (proof.staff.disabled) throw DISABLED;
  return context.run(async (command) => {
    if (!(await redeemProof(command.tx, proof))) throw proof.code ? WRONG_CODE : WRONG_PASSWORD;
    return openSession(command, proof.staff);
  });
}

/** Hands a new session to the browser, and says who it is for. */
export async function signBrowserIn(context: Context, { token, expiresAt, staff }: Session): Promise<Viewer> {
  const reader = context.services.db.client;
  context.caller.setCookie(SESSION_COOKIE, token, expiresAt);
  rememberBrowser(context, staff);
  return viewerOf(reader, await signedInActor(context.services, staff));
}

/** Forgives the failed sign-ins of a username, and those from `addresses`. */
export async function unlockSignIn(tx: Tx, keys: Keys, usernameKey: string, addresses: string[] = []): Promise<void> {
  const allowances = [
    identityAllowance(keys, REALM, usernameKey),
    ...addresses.map((address) => addressAllowance(keys, REALM, address)),
  ];
  await tx.throttle.deleteMany({ where: { key: { in: allowances.map(({ key }) => key) } } });
}
