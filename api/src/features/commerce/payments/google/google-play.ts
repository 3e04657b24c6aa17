import { createPrivateKey } from 'node:crypto';
import type { JWT } from 'google-auth-library';
import * as z from 'zod';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { GOOGLE_SETTINGS, type StoreConfig } from '../../../../core/store-settings';
import type { Price } from '../money';
import { readSettingFile, STORE_NAMES, storeFailure, within } from '../stores/store-calls';

declare module '../../../../core/services' {
  interface Services {
    /** Set at the start, when its settings are given. */
    googlePlay?: GooglePlay;
  }
}

const SCOPE = 'https://www.googleapis.com/auth/androidpublisher';
/** How Google answers for a token that is made up, long gone, or another app's. */
const UNKNOWN = [400, 404, 410];

const ServiceAccount = z.object({ client_email: z.string(), private_key: z.string(), token_uri: z.url() });

const LineItem = z.object({
  productId: z.string(),
  productOfferDetails: z
    .object({ quantity: z.int().min(1), refundableQuantity: z.int(), consumptionState: z.string() })
    .partial()
    .default({}),
});

const Purchase = z.object({
  productLineItem: z.tuple([LineItem], LineItem),
  purchaseStateContext: z.object({ purchaseState: z.string() }),
  testPurchaseContext: z.object({}).optional(),
  orderId: z.string().optional(),
  obfuscatedExternalAccountId: z.string().optional(),
  purchaseCompletionTime: z.coerce.date().optional(),
  acknowledgementState: z.string().optional(),
});
export type Purchase = z.infer<typeof Purchase>;

const Order = z.object({
  total: z.object({
    currencyCode: z.string().regex(/^[A-Z]{3}$/),
    units: z.coerce.bigint().default(0n),
    nanos: z.int().default(0),
  }),
});

const Voided = z.object({
  purchaseToken: z.string(),
  orderId: z.string().optional(),
  voidedTimeMillis: z.coerce.number(),
  voidedReason: z.int().optional(),
  voidedQuantity: z.int().optional(),
});
export type Voided = z.infer<typeof Voided>;

const VoidedPage = z.object({
  voidedPurchases: z.array(Voided).default([]),
  tokenPagination: z.object({ nextPageToken: z.string().optional() }).optional(),
});

export function requireGooglePlay({ googlePlay }: Services): GooglePlay {
  if (googlePlay) return googlePlay;
  throw new Refusal(
    'UNAVAILABLE',
    say('storeNotSetUp', { store: STORE_NAMES.google, settings: GOOGLE_SETTINGS.join(', ') }),
  );
}

/** The Google Play Developer API for one app. Its failures are refusals that hold no token. */
export class GooglePlay {
  private constructor(
    private readonly credentials: JWT,
    private readonly appUrl: string,
    private readonly wait: number,
  ) {}

  static async open({ packageName, keyFile, apiUrl }: NonNullable<StoreConfig['google']>, wait: number) {
    const account = await readSettingFile('GOOGLE_PLAY_KEY_FILE', keyFile, "a service account's JSON key", (bytes) => {
      const parsed = ServiceAccount.parse(JSON.parse(bytes.toString()));
      createPrivateKey(parsed.private_key);
      return parsed;
    });
    // With credentials of its own, the library never looks for those of the machine. It only ever asks for tokens here,
    // and would ignore where the key file says that they come from.
    const { JWT } = await import('google-auth-library');
    const credentials = new JWT({
      ...{ email: account.client_email, key: account.private_key, scopes: [SCOPE] },
      transporterOptions: { timeout: wait, fetchImplementation: (_url, request) => fetch(account.token_uri, request) },
    });
    return new GooglePlay(credentials, `${apiUrl}/androidpublisher/v3/applications/${packageName}`, wait);
  }

  /** Null when Google does not know it as one of this app's. */
  async purchase(token: string): Promise<Purchase | null> {
    // A token of dots alone would be read as a step in the path.
    if (!/^\w[\w.~=+-]*$/.test(token)) return null;
    return this.read(Purchase, `purchases/productsv2/tokens/${encodeURIComponent(token)}`, UNKNOWN);
  }

  /** What the buyer paid, with tax. Null while Google has no such order. */
  async price(orderId: string): Promise<Price | null> {
    const { total } = (await this.read(Order, `orders/${encodeURIComponent(orderId)}`, UNKNOWN)) ?? {};
    if (!total) return null;
    const amountMicros = total.units * 1_000_000n + BigInt(Math.round(total.nanos / 1000));
    return { amountMicros, currency: total.currencyCode };
  }

  /** Consuming acknowledges too, and lets the player buy it again. */
  async confirm(step: 'acknowledge' | 'consume', productId: string, token: string): Promise<void> {
    const path = `purchases/products/${encodeURIComponent(productId)}/tokens/${encodeURIComponent(token)}:${step}`;
    await this.call('POST', path);
  }

  async voidedSince(since: Date, page?: string) {
    const query = new URLSearchParams({
      ...{ startTime: String(since.getTime()), includeQuantityBasedPartialRefund: 'true' },
      ...(page && { token: page }),
    });
    return this.read(VoidedPage, `purchases/voidedpurchases?${String(query)}`);
  }

  private async read<Answer>(shape: z.ZodType<Answer>, path: string, absent: number[] = []): Promise<Answer | null> {
    const body = await this.call('GET', path, absent);
    if (body === undefined) return null;
    const { data } = shape.safeParse(body);
    if (!data) throw storeFailure('google');
    return data;
  }

  private async call(method: 'GET' | 'POST', path: string, absent: number[] = []): Promise<unknown> {
    const signedIn = this.credentials.getRequestHeaders().catch((error: unknown) => {
      throw storeFailure('google', (error as { status?: number }).status);
    });
    const headers = await within(this.wait, 'google', signedIn);
    const request = { method, headers, signal: AbortSignal.timeout(this.wait) };
    const response = await fetch(`${this.appUrl}/${path}`, request).catch(() => undefined);
    const body: unknown = await response?.json().catch(() => null);
    if (response?.ok) return body;
    if (response && absent.includes(response.status)) return undefined;
    throw storeFailure('google', response?.status);
  }
}
