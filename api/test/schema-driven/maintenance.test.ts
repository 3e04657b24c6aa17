import { expect, test } from 'vitest';
import { ALL_MODULES, useServer } from '../harness';
import { newGuest, outcomeOf } from '../helpers/player';
import { directiveOf } from './callers';
import { Examples } from './examples';
import { seededRandom } from './hostile';
import { operationsOf } from './operations';

const server = useServer({ env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off' } });

test('every field of the game API is closed, but for published content, news, status, sign-in, store purchases and erasure', async () => {
  const player = await newGuest(server);
  const schema = server.app.schemas.game;
  const examples = new Examples(seededRandom(1), 0);
  await server.owner.query('mutation { startMaintenance(input: { title: "Closed", body: "Back soon" }) { id } }');
  const answered = [];
  for (const operation of operationsOf(schema).filter((each) => !directiveOf(schema, each, 'published'))) {
    const response = await player.raw(operation.narrow, examples.variablesFor(operation));
    if (outcomeOf(response) !== 'MAINTENANCE') answered.push(`${operation.field.name} ${outcomeOf(response)}`);
  }
  expect(answered.sort()).toEqual([
    'announcements OK',
    'cancelErasure OK',
    'createSignInNonce OK',
    'identityProviders OK',
    'redeemApplePurchase UNAVAILABLE',
    'redeemGooglePurchase UNAVAILABLE',
    'requestErasure OK',
    'signIn UNAUTHENTICATED',
    'signInWithIdentity NOT_ALLOWED',
    'signInWithRecoveryCode UNAUTHENTICATED',
    'status OK',
    'unreadAnnouncementCount OK',
  ]);
  expect(outcomeOf(await server.game().raw('{ announcements { id } status { serverTime } currencies { id } }'))).toBe(
    'OK',
  );

  const response = await fetch(`${server.url}/player/adventure`, {
    method: 'POST',
    headers: { authorization: `Bearer ${player.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ action: 'snapshot' }),
  });
  expect([response.status, outcomeOf({ body: await response.json() })]).toEqual([503, 'MAINTENANCE']);
  await server.owner.query('mutation { endMaintenance { endsAt } }');
  expect(outcomeOf(await player.raw('{ me { id } }'))).toBe('OK');
});
