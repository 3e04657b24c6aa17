import { createGameClient } from 'castellan-sdk';
import { schema } from '../generated/client.js';

const url = process.env.CASTELLAN_URL ?? 'http://127.0.0.1:4000';
const game = createGameClient({ url, schema });
const account = await game.auth.signInWithDevice();
const [stage] = (await game.loadContent()).tables.stages;

const record = await game.mutate('clearStage', { stageId: stage.id, stars: 3 }, ['stars']);
console.log(`${stage.name}: ${record.stars} stars`);

const { prizes } = await game.chests.open({ chestId: 'lantern', count: 10, expectedPrice: 30 });
console.log(`Summoned ${prizes.find(({ rare }) => rare)?.tag}`);

const wick = await game.mutate('upgradeHero', { heroId: 'wick' }, ['level']);
console.log(`Wick is at level ${wick.level}`);
console.log(`See this player at ${url}/admin/accounts/${account.id}`);
await game.close();
