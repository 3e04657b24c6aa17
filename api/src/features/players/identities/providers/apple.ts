import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decodeJwt, SignJWT } from 'jose';
import { addTime, MINUTE } from '../../../../core/clock';
import { invalidField, StartupError } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import type { SignInConfig } from '../../../../core/sign-in-settings';
import { keysAt, verifyIdToken, type Issuer } from './id-tokens';
import { ask, ProviderFailure, type Proof, type Verified } from './provider';

const ISSUER = 'https://appleid.apple.com';

function readKey(file: string): KeyObject {
  try {
    const key = createPrivateKey(readFileSync(file));
    if (key.asymmetricKeyDetails?.namedCurve === 'prime256v1') return key;
  } catch {
    // One sentence serves a file that is missing and one that holds something else.
  }
  throw new StartupError('The setting APPLE_SIGN_IN_KEY_FILE must name a readable .p8 key from Apple.');
}

/** Sign in with Apple, and its REST API. */
export class Apple {
  private readonly key: KeyObject;
  private readonly issuer: Issuer;

  constructor(
    private readonly services: Services,
    private readonly settings: NonNullable<SignInConfig['apple']>,
  ) {
    this.key = readKey(settings.keyFile);
    this.issuer = { names: [ISSUER], audiences: settings.audiences, keys: keysAt(`${settings.url}/auth/keys`) };
  }

  async verify(proof: Proof): Promise<Verified> {
    const { provider, authorizationCode: code, redirectUri } = proof;
    if (!code) throw invalidField('authorizationCode', say('requiredForProvider', { provider }));
    const { clientId, ...verified } = await verifyIdToken(this.services, this.issuer, proof);
    const form = new URLSearchParams({ code, ...(redirectUri && { redirect_uri: redirectUri }) });
    return { ...verified, grant: { clientId, code: form.toString() } };
  }

  /** Takes the `code` of a grant. Null when it is wrong, used or expired. */
  async exchange(clientId: string, code: string): Promise<{ token: string; subject?: string } | null> {
    const form = Object.fromEntries(new URLSearchParams(code));
    const body = await this.post('token', clientId, { ...form, grant_type: 'authorization_code' });
    if (!body) return null;
    const { refresh_token: token, id_token: idToken } = body;
    if (typeof token !== 'string' || typeof idToken !== 'string') throw new ProviderFailure('It gave no token');
    return { token, subject: decodeJwt(idToken).sub };
  }

  /** A token that Apple no longer knows counts as revoked. */
  async revoke(clientId: string, token: string): Promise<void> {
    await this.post('revoke', clientId, { token, token_type_hint: 'refresh_token' });
  }

  private async post(path: string, clientId: string, form: Record<string, string>) {
    const { teamId, keyId, url } = this.settings;
    const now = this.services.clock.now();
    const secret = await new SignJWT({ iss: teamId, sub: clientId, aud: ISSUER })
      .setProtectedHeader({ alg: 'ES256', kid: keyId })
      .setIssuedAt(now)
      .setExpirationTime(addTime(now, 5 * MINUTE))
      .sign(this.key);
    const { status, body } = await ask(`${url}/auth/${path}`, { ...form, client_id: clientId, client_secret: secret });
    if (status === 200) return body;
    if (body.error === 'invalid_grant') return null;
    const advice = body.error === 'invalid_client' ? ' and invalid_client. Check the APPLE_SIGN_IN_ settings' : '';
    throw new ProviderFailure(`It answered HTTP ${status}${advice}`);
  }
}
