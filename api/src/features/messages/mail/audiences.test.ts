import { expect, it } from 'vitest';
import { onPostgres, startServer } from '../../../../test/harness';
import { SEND, coins, letter, to, recall, inbox, sender, stats } from '../../../../test/helpers/mail';
import { listen, newGuest } from '../../../../test/helpers/player';
import { addTime, HOUR } from '../../../core/clock';

it('reaches everyone with one row, at its time, and later sign-ups only when asked', async () => {
  const server = await startServer({ timers: true });
  const send = sender(server);
  const early = await newGuest(server);
  const heard = await listen(server, early.token);
  const sendAt = addTime(server.clock.now(), HOUR);
  const [present, all] = [
    await send({ everyone: true }, { sendAt }),
    await send({ everyone: true, includeLaterSignUps: true }, { sendAt }),
  ];
  expect([await inbox(early), heard.events, (await stats(server, all)).state]).toEqual([[], [], 'SCHEDULED']);

  server.clock.advance(HOUR + 1);
  const late = await newGuest(server);
  expect([await inbox(early), await inbox(late)]).toEqual([[all, present], [all]]);
  expect([(await stats(server, present)).recipientCount, (await stats(server, all)).recipientCount]).toEqual([1, 2]);
  expect(await server.db.mailReceipt.count()).toBe(0);
  await expect.poll(() => heard.events).toMatchObject([{ kind: 'MAIL' }, { kind: 'MAIL' }]);
});

it('reaches those who played during an outage, and those of a level', async () => {
  const server = await startServer();
  const [before, during] = [await newGuest(server), await newGuest(server)];
  const characterId = await before.createCharacter('Veteran');
  await server.owner.query(
    `mutation { updateCharacter(id: "${characterId}", revision: 1, input: { level: 30 }, reason: "Test") { id } }`,
  );
  server.clock.advance(HOUR);
  const active = { from: server.clock.now(), to: addTime(server.clock.now(), HOUR) };
  await during.query('{ me { id } }');
  server.clock.advance(2 * HOUR);
  const after = await newGuest(server);

  const send = sender(server);
  const ids = [
    await send({ filter: { level: { min: 10 } } }),
    await send({ filter: { active } }),
    await send({ filter: { registered: { from: active.to } } }),
  ];
  expect([await inbox(before), await inbox(during), await inbox(after)]).toEqual(ids.map((id) => [id]));
  for (const audience of [
    { filter: { active: {} } },
    { filter: { level: { min: 99 } } },
    { everyone: true, ...to(after) },
    {},
  ]) {
    expect((await server.owner.error(SEND, letter(audience))).code).toBe('BAD_USER_INPUT');
  }
});

it('resumes a delivery that failed half way, after a restart, without duplicates', async () => {
  const server = await startServer();
  const sql = (statement) => server.db.$executeRawUnsafe(statement);
  await sql(
    `INSERT INTO "Account" (id, "supportCode", "createdAt") SELECT md5(n::text), n, '2020-01-01' FROM generate_series(1, 5000) n`,
  );
  await sql('ALTER TABLE "Mail" ADD CONSTRAINT stall CHECK ("deliveredCount" <= 4000)');
  const id = await sender(server)({ filter: { registered: { to: '2021-01-01T00:00:00Z' } } });
  await server.app.services.housekeeping.runAll();
  expect(await server.db.mail.findUnique({ where: { id } })).toMatchObject({ failedTries: 1 });
  expect([await stats(server, id), await server.db.mailReceipt.count()]).toMatchObject([
    { state: 'SENDING', recipientCount: 4000 },
    4000,
  ]);

  await server.restart();
  const processes = onPostgres ? [server, await server.sibling()] : [server];
  await sql('ALTER TABLE "Mail" DROP CONSTRAINT stall');
  server.clock.advance(HOUR);
  await Promise.all(processes.map(({ app }) => app.services.housekeeping.runAll()));
  await expect.poll(() => stats(server, id)).toMatchObject({ state: 'SENT', recipientCount: 5000 });
  expect(await server.db.mailReceipt.count()).toBe(5000);
});

it('points out a gift that has already gone to the same players', async () => {
  const server = await startServer();
  await newGuest(server);
  const outage = { filter: { active: { from: server.clock.now() } } };
  const earlierGift = async (audience) => {
    const source = 'query ($input: SendMailInput!) { previewMail(input: $input) { earlierGift { id } } }';
    return (await server.owner.query(source, letter(audience, { reward: coins(1) }))).previewMail.earlierGift;
  };
  const id = await sender(server)(outage, { reward: coins(5) });
  const otherOutage = { filter: { active: { to: server.clock.now() } } };
  expect([await earlierGift(outage), await earlierGift(otherOutage), await earlierGift({ everyone: true })]).toEqual([
    { id },
    null,
    null,
  ]);
  await server.owner.query(recall(id));
  expect(await earlierGift(outage)).toBeNull();
});
