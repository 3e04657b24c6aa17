import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { useOffer } from '../../../../test/helpers/campaigns';
import { eraseNow } from '../../../../test/helpers/community';
import { newPlayer } from '../../../../test/helpers/player';

const server = useServer();
const shop = useOffer(server);

test('erasing a player takes their name out of a campaign, its arms and its request', async () => {
  const { id: accountId } = await newPlayer(server, 'grumpy_77');
  await shop.set({ price: 80 });
  const { startExperiment } = await server.owner.query(
    'mutation { startExperiment(input: { name: "For grumpy_77", armName: "As grumpy_77 asked", metric: PURCHASED, percent: 5 }) { id } }',
  );
  const { id } = startExperiment;
  await shop.setPolicy('ALWAYS');
  await server.owner.query(
    `mutation { updateCampaign(id: "${id}", input: { percent: 50 }, reason: "grumpy_77 likes it") { id } }`,
  );
  const stored = async () =>
    JSON.stringify(
      await server.db.campaign.findUnique({
        where: { id },
        select: { name: true, request: true, changeSets: { select: { note: true, armName: true } } },
      }),
    );
  expect((await stored()).match(/grumpy_77/g)).toHaveLength(4);

  await eraseNow(server, accountId);
  expect(await stored()).not.toContain('grumpy_77');
  expect(await stored()).toContain('likes it');
});
