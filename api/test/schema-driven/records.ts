import { campaigns } from '../helpers/campaigns';
import { after, changeSets } from '../helpers/change-set';
import { foundGuild, newHeroes } from '../helpers/community';
import { editor } from '../helpers/content';
import { newShopper, order, PURCHASE } from '../helpers/economy';
import { experiments, renameOffer } from '../helpers/experiments';
import { paymentsOf } from '../helpers/payments';
import { transfers } from '../helpers/transfer';
import { addWebhook } from '../helpers/webhook';
import { DAY, SECOND } from '../../src/core/clock';
import type { TestServer } from '../harness';

/** Gives a server with the sample game and a mailbox a record of every type that an action is on, for one test. */
export async function addRecordOfEachType(server: TestServer): Promise<void> {
  const run = (call: string) => server.owner.query(`mutation { ${call} }`);
  const message = 'title: "News", body: "Read all about it"';

  const [leader, member] = await newHeroes(server, 2);
  await foundGuild(server, leader, member);
  await member.act('sendChat', { channel: 'GUILD', text: 'Hello' });
  await leader.act('reportCharacter', { ...member.other, category: 'OTHER', text: 'Rude' });
  const shopper = await newShopper(server, 100);
  await shopper.query(PURCHASE, order('three-lives', 5));
  await run(`postPlayerScore(accountId: "${shopper.id}", boardId: "weekly-solvers", score: 10) { score }`);

  await paymentsOf(server).record(shopper, 'coin-pouch');

  server.clock.advance(SECOND);
  const { liveRelease } = await server.owner.query('{ liveRelease { version } }');

  await server.staff('support');
  await run(`testWebhook(id: "${(await addWebhook(server)).id}") { id }`);
  await run('createApiKey(input: { name: "Build", permissions: ["content.read"] }) { __typename }');
  await run(`addMaintenanceTesters(players: ["${leader.accountId}"])`);
  await run('setMinimumVersion(input: { platform: "ios", version: "1.0.0" }) { id }');
  await run('addReviewVersion(store: APPLE, version: "1.1") { id }');
  await run(`startMaintenance(input: { ${message}, startsAt: "${after(server, DAY)}" }) { id }`);
  await run(
    'createGiftCode(input: { name: "Launch", maxRedemptions: 5, reward: { currencies: [{ currencyId: "coins", amount: 1 }] } }) { id }',
  );
  await run(`createAnnouncement(input: { ${message} }) { id }`);
  await run(`sendMail(requestId: "news", input: { ${message}, audience: { players: ["${shopper.id}"] } }) { id }`);
  await run('sendEmail(input: { subject: "Hello", body: "Hello", address: "someone@players.example" }) { id }');
  await run(
    `startRepair(reason: "Typo", input: { cause: PURCHASE, subjectId: "three-lives", fromVersion: ${liveRelease.version}, remedy: TAKE_BACK }) { id }`,
  );
  await editor(server.owner).update('level', 'level-01', { hint1: 'Later' });
  await changeSets(server.owner).do('schedule', { publishAt: after(server, DAY) });
  await editor(server.owner).update('level', 'level-04', { hint1: 'For some' });
  await campaigns(server.owner).start({ startsAt: after(server, DAY) });
  await renameOffer(server.owner);
  await experiments(server.owner).do('start', { input: { name: 'Names', metric: 'PURCHASED', paused: true } });
  await transfers(server).apply('levels.csv', 'id,hint1\nlevel-02,Imported', { collection: 'levels' });
  await server.app.services.housekeeping.runAll();
}
