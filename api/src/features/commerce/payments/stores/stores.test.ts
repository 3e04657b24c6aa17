import { beforeAll, expect, it } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { newGuest, tally, times } from '../../../../../test/helpers/player';
import { AppStoreStandIn, REDEEM_APPLE } from '../../../../../test/helpers/stores/app-store';
import { GooglePlayStandIn, REDEEM_GOOGLE } from '../../../../../test/helpers/stores/google-play';
import { until } from '../../../../../test/support/wait';
import { loadConfig } from '../../../../core/config';
import { openStores } from './open-stores';

const [apple, google] = [new AppStoreStandIn(), new GooglePlayStandIn(() => new Date())];
beforeAll(() => apple.open());
beforeAll(() => google.open());
const server = useServer({ sample: true, env: { MODULES: 'none' } });
const setups = async () => (await server.owner.query('{ paymentStores { app missingSettings } }')).paymentStores;

it('is off without its settings, and says which it needs', async () => {
  const player = await newGuest(server);
  expect(await player.error(REDEEM_APPLE, { signed: 'a' })).toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('APPLE_BUNDLE_ID, APPLE_APP_ID, APPLE_ROOT_CERTIFICATES'),
  });
  expect((await player.error(REDEEM_GOOGLE, { token: 'a' })).message).toContain('GOOGLE_PLAY_KEY_FILE');
  expect(await setups()).toMatchObject([
    { app: null },
    { missingSettings: ['GOOGLE_PLAY_PACKAGE_NAME', 'GOOGLE_PLAY_KEY_FILE'] },
  ]);
});

it("limits how much of a store's quota one player can use", async () => {
  const player = await newGuest(server);
  expect(await tally(times(32, () => player.raw(REDEEM_GOOGLE, { token: 'a' })))).toEqual({
    UNAVAILABLE: 30,
    RATE_LIMITED: 2,
  });
});

it('does not start with half of the settings or a wrong file, and repeats no key', async () => {
  const failure = (env) =>
    (async () => openStores({ config: loadConfig(env) }))().then(String, ({ message }) => message);
  const broken = await google.file('broken.json', '{ "private_key": hush-hush');
  const messages = [
    await failure({ APPLE_BUNDLE_ID: 'com.example.game' }),
    await failure({ ...google.env, GOOGLE_PLAY_KEY_FILE: '{ "private_key": "hush-hush" }' }),
    await failure({ ...google.env, GOOGLE_PLAY_KEY_FILE: broken }),
    await failure({ ...apple.env, APPLE_IAP_KEY_FILE: broken }),
    await failure({ ...apple.env, APPLE_ROOT_CERTIFICATES: `${broken}.gone` }),
  ];
  expect(messages).toEqual([
    'The setting APPLE_BUNDLE_ID needs APPLE_APP_ID, APPLE_ROOT_CERTIFICATES as well.',
    'The setting GOOGLE_PLAY_KEY_FILE must be the path of a file, not the key itself.',
    `The setting GOOGLE_PLAY_KEY_FILE names the file ${broken}, which is not a service account's JSON key.`,
    `The setting APPLE_IAP_KEY_FILE names the file ${broken}, which is not an In-App Purchase key (.p8).`,
    `The setting APPLE_ROOT_CERTIFICATES names the file ${broken}.gone, which cannot be read (ENOENT).`,
  ]);
});

it('gives up on a store that stalls, and records nothing', async () => {
  await server.restart({ env: { ...apple.env, ...google.env, STORE_WAIT_SECONDS: '1' } });
  expect(await setups()).toEqual(times(2, () => ({ app: 'com.example.game', missingSettings: [] })));
  const player = await newGuest(server);
  const calls = [
    [apple, '/ocsp', REDEEM_APPLE, { signed: apple.sign(apple.buy()) }],
    [google, '/tokens/', REDEEM_GOOGLE, { token: google.buy().token }],
  ];
  for (const [store, path, source, variables] of calls) {
    store.trouble.set(path, 'stall');
    let stalled;
    // On a busy machine, a call may run out of time before it gets that far.
    await until(async () => {
      stalled = await player.error(source, variables);
      return store.requests.some((request) => request.includes(path));
    });
    expect(stalled).toMatchObject({ code: 'UNAVAILABLE', messageKey: 'storeUnreachable' });
  }
  expect(await server.db.payment.count()).toBe(0);
});
