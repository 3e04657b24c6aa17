import { Refusal } from '../../core/errors';
import { verifyPassword } from '../../core/passwords';
import { addressAllowance, identityAllowance, throttleSignIn } from '../../core/sign-in-throttle';
import { usernameKeyOf } from '../../core/usernames';
import type { Context, MutationContext } from '../../graphql/context';
import { knownBrowserId, rememberBrowser } from './known-browser';
import { actorOf, openSession, SESSION_COOKIE, type Session } from './sessions';
import type { Viewer } from './types';

export interface Credentials {
  username: string;
  password: string;
}

export async function signIn(context: MutationContext, { username, password }: Credentials): Promise<Session> {
  const { services, caller } = context;
  const usernameKey = usernameKeyOf(username);
  const candidate = await services.db.client.staff.findUnique({ where: { usernameKey }, include: { role: true } });

  // A browser that has signed in before has an allowance of its own, so a stranger cannot lock its user out.
  const browserId = candidate && knownBrowserId(context, candidate);
  const staff = await throttleSignIn(
    services,
    browserId
      ? [identityAllowance(services.keys, 'staff browser', browserId)]
      : [
          identityAllowance(services.keys, 'staff', usernameKey),
          addressAllowance(services.keys, 'staff', caller.address),
        ],
    async () => ((await verifyPassword(candidate?.passwordHash, password)) ? candidate : null),
  );
  if (!staff) throw new Refusal('UNAUTHENTICATED', 'The username or the password is wrong.');
  return context.run((command) => openSession(command, staff));
}

/** Hands a new session to the browser, and says who it is for. */
export function signBrowserIn(context: Context, { token, expiresAt, staff }: Session): Viewer {
  context.caller.setCookie(SESSION_COOKIE, token, expiresAt);
  rememberBrowser(context, staff);
  return { ...staff, roleName: staff.role.name, permissions: [...actorOf(staff).permissions] };
}

export async function viewerOf({ services, actor }: Context): Promise<Viewer> {
  const role = await services.db.client.role.findFirst({ where: { staff: { some: { id: actor.id } } } });
  return { id: actor.id, username: actor.name, roleName: role?.name ?? '', permissions: [...actor.permissions] };
}
