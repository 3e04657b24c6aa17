import type { Api } from './api.js';
import { CastellanError, isTransient } from './errors.js';
import type { Mutations, SignInNonce } from './generated/schema.js';
import { operation } from './operation.js';
import type { Adapter } from './options.js';
import { ACCOUNT, type Account, type Credentials, type Session } from './session.js';
import type { Store } from './store.js';

type Args<Name extends keyof Mutations> = Mutations[Name]['args'];
type Login = Args<'signIn'>;

const IDENTITY = ['id', 'provider', 'createdAt', 'lastUsedAt'] as const;

export function createAuth(
  session: Session,
  { query, mutate }: Api,
  device: Store,
  randomBytes: Adapter['randomBytes'],
  flushSaves: () => Promise<void>,
) {
  let secret: string | undefined;

  async function deviceSecret(): Promise<string> {
    secret ??= device.read('device') as string | undefined;
    secret ??= Array.from(await randomBytes(24), (byte) => byte.toString(16).padStart(2, '0')).join('');
    device.write('device', secret);
    return secret;
  }

  /** Saves go first, while there is still a token that may write them. */
  async function enter(obtain: () => Promise<Credentials>): Promise<Account> {
    if (session.current) await flushSaves();
    return session.inTurn(async () => {
      const credentials = await obtain();
      session.begin(credentials);
      return credentials.account;
    });
  }

  const enterAsDevice = (name: 'signInWithDevice' | 'signInWithRecoveryCode', args?: object) =>
    enter(async () => {
      const own = { deviceSecret: await deviceSecret() };
      return { ...(await session.obtain(name, { ...args, ...own }, name === 'signInWithDevice')), ...own };
    });

  /** These cannot be repeated. When the answer is lost, signing in with the new password shows whether they worked. */
  async function setPassword(name: 'register' | 'changePassword', args: object, login: Login, token?: string) {
    try {
      return await session.obtain(name, args, false, token);
    } catch (error) {
      if (!isTransient(error)) throw error;
      return session.obtain('signIn', login, true).catch(() => {
        throw error;
      });
    }
  }

  return {
    /** Known from the last run too, before any request. */
    get account(): Account | null {
      return session.current?.account ?? null;
    },

    /** Renews the last run's token. Null when there is none, or it is no longer valid. */
    async resume(): Promise<Account | null> {
      const { current, epoch } = session;
      if (!current) return null;
      try {
        await session.renew();
      } catch (error) {
        await session.recover(error, current, epoch);
        if (!CastellanError.is(error, 'UNAUTHENTICATED')) throw error;
      }
      return session.current?.account ?? null;
    },

    /** The account of this device, which is a new guest the first time. */
    signInWithDevice: () => enterAsDevice('signInWithDevice'),

    signInWithRecoveryCode: (args: { code: string }) => enterAsDevice('signInWithRecoveryCode', args),

    signIn: (login: Login) => enter(() => session.obtain('signIn', login, true)),

    /** With a token that your own server had issued. */
    signInWithToken: ({ token }: { token: string }) => enter(() => session.obtain('renewToken', {}, true, token)),

    register: (login: Login) => enter(() => setPassword('register', login, login)),

    /** Gives a guest a username and a password. */
    async attachUsername(login: Login): Promise<Account> {
      const data = await session.send(operation('mutation', 'attachUsername', login, ACCOUNT), { repeatable: false });
      const account = (data as { result: Account }).result;
      if (session.current?.account.id === account.id) session.keep({ ...session.current, account });
      return account;
    },

    changePassword: (args: { currentPassword: string; newPassword: string }) =>
      enter(async () => {
        const { current } = session;
        const login = { username: current?.account.username ?? '', password: args.newPassword };
        return { ...current, ...(await setPassword('changePassword', args, login, current?.token)) };
      }),

    /** The sign-in providers that the server has switched on. */
    providers: () => query('identityProviders', {}, []),

    /** Give `nonce` to the provider, and send `nonceSecret` with the ID token that it returns. */
    async createNonce(): Promise<Pick<SignInNonce, 'nonce' | 'nonceSecret'>> {
      const request = operation('mutation', 'createSignInNonce', {}, ['nonce', 'nonceSecret']);
      return ((await session.post(request, { repeatable: true })) as { result: SignInNonce }).result;
    },

    signInWithIdentity: (args: Args<'signInWithIdentity'>) =>
      enter(() => session.obtain('signInWithIdentity', args, false)),

    identities: () => query('myIdentities', {}, IDENTITY),

    /** Another account's identity fails with `CONFLICT`, and `details.account` describes that account. */
    linkIdentity: (args: Args<'linkIdentity'>) => mutate('linkIdentity', args, IDENTITY),

    /** Signs out every other device. */
    unlinkIdentity: ({ id }: { id: string }) =>
      enter(async () => {
        const { current } = session;
        const args = { id, deviceSecret: await deviceSecret() };
        return { ...current, ...(await session.obtain('unlinkIdentity', args, false, current?.token)) };
      }),

    /** When the account will be erased, or null. */
    eraseAt: async () => (await query('me', {}, ['eraseAt'])).eraseAt,

    requestErasure: (args: Args<'requestErasure'> = {}) => mutate('requestErasure', args, ['eraseAt']),

    cancelErasure: () => mutate('cancelErasure', {}, ['eraseAt']),

    /** Flushes saves, then voids the account's tokens on every device. This one forgets its token even on failure. */
    async signOut(): Promise<void> {
      await flushSaves();
      await session.inTurn(async () => {
        if (!session.current) return;
        try {
          await session.post(operation('mutation', 'signOut', {}), { repeatable: true }, session.current.token);
        } catch (error) {
          if (!CastellanError.is(error, 'UNAUTHENTICATED')) throw error;
        } finally {
          session.begin(undefined);
        }
      });
    },
  };
}
