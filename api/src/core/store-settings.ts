import { resolve } from 'node:path';
import * as z from 'zod';
import { SECOND } from './clock';
import { address, allOrNone } from './sign-in-settings';

const appName = z.string().regex(/^[\w.-]+$/, 'must look like com.example.game');
/** A key that is pasted in place of its file's name would be repeated by the error about that file. */
const keyFile = z
  .string()
  .regex(/^(?!.*(PRIVATE KEY|[\n{])).{1,500}$/s, 'must be the path of a file, not the key itself')
  .transform((path) => resolve(path));

export const storeSettings = z.object({
  APPLE_BUNDLE_ID: appName.optional(),
  APPLE_APP_ID: z
    .string()
    .regex(/^\d{1,15}$/, 'must be the number that App Store Connect calls the Apple ID of the app')
    .transform(Number)
    .optional(),
  APPLE_ROOT_CERTIFICATES: z
    .string()
    .transform((text) => text.split(',').map((path) => resolve(path.trim())))
    .optional(),
  APPLE_ONLINE_CHECKS: z.enum(['on', 'off'], 'must be "on" or "off"').default('on'),
  APPLE_IAP_KEY_FILE: keyFile.optional(),
  APPLE_IAP_KEY_ID: z.string().optional(),
  APPLE_IAP_ISSUER_ID: z.string().optional(),
  APPLE_IAP_API_URL: address('https://api.storekit.apple.com'),
  GOOGLE_PLAY_PACKAGE_NAME: appName.optional(),
  GOOGLE_PLAY_KEY_FILE: keyFile.optional(),
  GOOGLE_PLAY_API_URL: address('https://androidpublisher.googleapis.com'),
  STORE_WAIT_SECONDS: z
    .string()
    .regex(/^([1-9]|[1-5]\d|60)$/, 'must be a whole number from 1 to 60')
    .transform(Number)
    .default(10),
});

type Values = z.infer<typeof storeSettings>;

export const APPLE_SETTINGS = ['APPLE_BUNDLE_ID', 'APPLE_APP_ID', 'APPLE_ROOT_CERTIFICATES'] as const;
export const APPLE_KEY_SETTINGS = ['APPLE_IAP_KEY_FILE', 'APPLE_IAP_KEY_ID', 'APPLE_IAP_ISSUER_ID'] as const;
export const GOOGLE_SETTINGS = ['GOOGLE_PLAY_PACKAGE_NAME', 'GOOGLE_PLAY_KEY_FILE'] as const;

export function storeConfig(values: Values) {
  const apple = allOrNone(values, APPLE_SETTINGS);
  const key = allOrNone(values, APPLE_KEY_SETTINGS);
  // A key alone would do nothing.
  if (key) allOrNone(values, ['APPLE_IAP_KEY_FILE', ...APPLE_SETTINGS]);
  const google = allOrNone(values, GOOGLE_SETTINGS);
  return {
    wait: values.STORE_WAIT_SECONDS * SECOND,
    apple: apple && {
      bundleId: apple.APPLE_BUNDLE_ID,
      appId: apple.APPLE_APP_ID,
      rootFiles: apple.APPLE_ROOT_CERTIFICATES,
      onlineChecks: values.APPLE_ONLINE_CHECKS === 'on',
      apiUrl: values.APPLE_IAP_API_URL,
      key: key && { file: key.APPLE_IAP_KEY_FILE, id: key.APPLE_IAP_KEY_ID, issuerId: key.APPLE_IAP_ISSUER_ID },
    },
    google: google && {
      packageName: google.GOOGLE_PLAY_PACKAGE_NAME,
      keyFile: google.GOOGLE_PLAY_KEY_FILE,
      apiUrl: values.GOOGLE_PLAY_API_URL,
    },
  };
}

export type StoreConfig = ReturnType<typeof storeConfig>;
