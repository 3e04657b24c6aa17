import { createPrivateKey, X509Certificate } from 'node:crypto';
import type * as Apple from '@apple/app-store-server-library';
import { invalidField, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { APPLE_SETTINGS, type StoreConfig } from '../../../../core/store-settings';
import { readSettingFile, STORE_NAMES, storeFailure, within } from '../stores/store-calls';

declare module '../../../../core/services' {
  interface Services {
    /** Set at the start, when its settings are given. */
    appStore?: AppStore;
  }
}

type Library = typeof Apple;
type Settings = NonNullable<StoreConfig['apple']>;
export type SignedTransaction = Apple.JWSTransactionDecodedPayload;

export function requireAppStore({ appStore }: Services): AppStore {
  if (appStore) return appStore;
  throw new Refusal(
    'UNAVAILABLE',
    say('storeNotSetUp', { store: STORE_NAMES.apple, settings: APPLE_SETTINGS.join(', ') }),
  );
}

/** Only picks the verifier, which then checks the environment like all the rest. */
function claimsSandbox(signed: string): boolean {
  return /"environment"\s*:\s*"Sandbox"/.test(Buffer.from(signed.split('.')[1] ?? '', 'base64url').toString());
}

async function openApi(library: Library, { key, bundleId, apiUrl }: Settings, wait: number) {
  if (!key) return undefined;
  const pem = await readSettingFile('APPLE_IAP_KEY_FILE', key.file, 'an In-App Purchase key (.p8)', (bytes) => {
    if (createPrivateKey(bytes).asymmetricKeyType !== 'ec') throw new TypeError();
    return bytes.toString();
  });
  // The library's own request has a fixed address, and no time limit.
  class Client extends library.AppStoreServerAPIClient {
    protected override makeFetchRequest(
      path: string,
      query: URLSearchParams,
      method: string,
      body: unknown,
      headers: object,
    ) {
      const request = { method, body, headers, signal: AbortSignal.timeout(wait) } as RequestInit;
      return fetch(`${apiUrl}${path}?${String(query)}`, request) as Promise<never>;
    }
  }
  return new Client(pem, key.id, key.issuerId, bundleId, library.Environment.PRODUCTION);
}

/** Apple's library, with its failures as refusals. */
export class AppStore {
  private constructor(
    private readonly library: Library,
    private readonly verifiers: Record<'production' | 'sandbox', Apple.SignedDataVerifier>,
    private readonly api: Apple.AppStoreServerAPIClient | undefined,
    private readonly wait: number,
  ) {}

  static async open(settings: Settings, wait: number): Promise<AppStore> {
    const { rootFiles, onlineChecks, bundleId, appId } = settings;
    const library = await import('@apple/app-store-server-library');
    const roots = await Promise.all(
      rootFiles.map((file) =>
        readSettingFile('APPLE_ROOT_CERTIFICATES', file, 'a certificate', (bytes) => new X509Certificate(bytes).raw),
      ),
    );
    // There is none for Xcode or LocalTesting, whose verifiers check no signature.
    const verifier = (environment: Apple.Environment) =>
      new library.SignedDataVerifier(roots, onlineChecks, environment, bundleId, appId);
    const { PRODUCTION, SANDBOX } = library.Environment;
    const verifiers = { production: verifier(PRODUCTION), sandbox: verifier(SANDBOX) };
    return new AppStore(library, verifiers, await openApi(library, settings, wait), wait);
  }

  get hasKey(): boolean {
    return this.api !== undefined;
  }

  transaction(signed: string): Promise<SignedTransaction> {
    return this.verified('signedTransaction', this.verifierOf(signed).verifyAndDecodeTransaction(signed));
  }

  notification(signed: string): Promise<Apple.ResponseBodyV2DecodedPayload> {
    return this.verified('signedPayload', this.verifierOf(signed).verifyAndDecodeNotification(signed));
  }

  /** Of the App Store Server API, which needs the key. */
  async ask<Answer>(call: (api: Apple.AppStoreServerAPIClient) => Promise<Answer>): Promise<Answer | undefined> {
    try {
      return this.api && (await call(this.api));
    } catch (error) {
      throw storeFailure('apple', error instanceof this.library.APIException ? error.httpStatusCode : undefined);
    }
  }

  private verifierOf(signed: string): Apple.SignedDataVerifier {
    return this.verifiers[claimsSandbox(signed) ? 'sandbox' : 'production'];
  }

  private verified<Payload>(field: string, verification: Promise<Payload>): Promise<Payload> {
    const { RETRYABLE_VERIFICATION_FAILURE, INVALID_APP_IDENTIFIER } = this.library.VerificationStatus;
    const explained = verification.catch((error: unknown) => {
      const { status } = error as Apple.VerificationException;
      if (status === RETRYABLE_VERIFICATION_FAILURE) throw storeFailure('apple');
      throw invalidField(field, say(status === INVALID_APP_IDENTIFIER ? 'ofAnotherApp' : 'notSignedByApple'));
    });
    return within(this.wait, 'apple', explained);
  }
}
