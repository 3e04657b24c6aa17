import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { PROVIDER_SETTINGS } from '../../../../core/sign-in-settings';
import { Apple } from './apple';
import { discoveredKeys, keysAt, verifyIdToken, type Issuer } from './id-tokens';
import { ProviderFailure, type Proof, type Verified, type Verify } from './provider';
import { verifyWeChatCode } from './wechat';

const GOOGLE = ['https://accounts.google.com', 'accounts.google.com'];
const SETTINGS = new Map<string, readonly string[]>(Object.entries(PROVIDER_SETTINGS));

/** Those that the settings switch on. None is called before a player needs it. */
class Providers {
  readonly apple?: Apple;
  private readonly byName = new Map<string, Verify>();

  constructor(private readonly services: Services) {
    const { apple, google, wechat, oidc } = services.config.signIn;
    const add = (name: string, issuer: Issuer) =>
      this.byName.set(name, (proof) => verifyIdToken(services, issuer, proof));
    if (apple) {
      this.apple = new Apple(services, apple);
      this.byName.set('apple', this.apple.verify.bind(this.apple));
    }
    if (google) add('google', { names: GOOGLE, audiences: google.audiences, keys: keysAt(google.keysUrl) });
    if (wechat) this.byName.set('wechat', ({ token }) => verifyWeChatCode(wechat, token));
    for (const { name, issuer, audiences } of oidc)
      add(name, { names: [issuer], audiences, keys: discoveredKeys(issuer) });
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  async verify(proof: Proof): Promise<Verified> {
    const { provider } = proof;
    const verify = this.byName.get(provider);
    if (!verify) {
      const settings = SETTINGS.get(provider)?.join(', ') ?? 'OIDC_PROVIDERS';
      throw new Refusal('NOT_ALLOWED', say('providerOff', { provider, settings }));
    }
    return verify(proof).catch((error: unknown) => {
      if (!(error instanceof ProviderFailure)) throw error;
      this.services.log.warn({ provider, err: error }, 'A sign-in provider failed');
      throw new Refusal('UNAVAILABLE', say('providerUnavailable', { provider }));
    });
  }
}

const installed = new WeakMap<Services, Providers>();

/** The first call throws if Apple's key cannot be read. */
export function providersOf(services: Services): Providers {
  const providers = installed.get(services) ?? new Providers(services);
  installed.set(services, providers);
  return providers;
}
