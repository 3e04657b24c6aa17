import { createGameClient } from 'castellan-sdk';
import { schema } from '../generated/client.js';

const url = process.env.CASTELLAN_URL ?? 'http://127.0.0.1:4000';
const game = createGameClient({ url, schema });
const account = await game.auth.signInWithDevice();

const claim = await game.mutate('claimGift', { giftId: 'daily' }, ['nextAt']);
console.log(`Claimed the daily gift. The next is ready at ${claim.nextAt}.`);
console.log(`See this player at ${url}/admin/accounts/${account.id}`);
await game.close();
