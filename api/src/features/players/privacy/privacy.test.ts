import { expect, it } from 'vitest';
import { startServer } from '../../../../test/harness';
import { eraseNow } from '../../../../test/helpers/community';
import { editor } from '../../../../test/helpers/content';
import { dumpDatabase, newGuest, newPlayer, PLAYER_PASSWORD, SIGN_IN } from '../../../../test/helpers/player';
import { DAY, MINUTE } from '../../../core/clock';

const ADDRESS = '198.51.100.23';

async function playerWithAHistory() {
  const server = await startServer({ env: { TRUST_PROXY: '1' } });
  const [player, other] = [await newPlayer(server, 'Marmalade'), await newPlayer(server, 'marmalades')];
  await server
    .game()
    .raw(SIGN_IN, { username: 'marmalade', password: PLAYER_PASSWORD }, { 'x-forwarded-for': ADDRESS });
  await player.query('mutation { setEmail(email: "first@example.com", requestId: "1") { id } }');
  const characterId = await player.createCharacter('Sir Marmalade');
  await player.query(`mutation { saveCharacter(id: "${characterId}", revision: 1, data: { by: "Marmalade" }) { id } }`);
  await server.owner.query(`mutation {
    editPlayerEmail(accountId: "${player.id}", email: "second@example.com", reason: "MARMALADE asked", requestId: "2") { id }
    own: addStaffNote(accountId: "${player.id}", text: "Plays from ${ADDRESS}") { id }
    other: addStaffNote(accountId: "${other.id}", text: "A friend of Marmalade (first@example.com)") { id }
    banPlayer(accountId: "${other.id}", reason: "Shares ${ADDRESS} with marmalade", requestId: "3") { id }
  }`);
  const erasure = (name) =>
    server.owner.query(`mutation { ${name}(accountId: "${player.id}", reason: "Asked") { state } }`);
  return { server, player, other, erasure };
}

it('exports everything about a player but their credentials', async () => {
  const { server, player } = await playerWithAHistory();
  const { exportPlayerData: data } = await server.owner.query(
    `mutation { exportPlayerData(accountId: "${player.id}") }`,
  );
  expect(data).toMatchObject({
    account: { username: 'Marmalade', email: 'second@example.com', formerEmails: ['first@example.com'] },
    characters: [{ name: 'Sir Marmalade', saves: [{ data: { by: 'Marmalade' } }] }],
    staffNotes: [{ text: `Plays from ${ADDRESS}` }],
  });
  expect(JSON.stringify(data)).not.toContain('argon2');
});

it('erases nothing before the delay has passed, or once it is cancelled', async () => {
  const { server, player, erasure } = await playerWithAHistory();
  await erasure('scheduleErasure');
  await server.app.services.housekeeping.runAll();
  await erasure('cancelErasure');
  server.clock.advance(15 * DAY);
  await server.app.services.housekeeping.runAll();
  await server.game().query(SIGN_IN, { username: player.username, password: PLAYER_PASSWORD });
});

it('leaves no username, email or address anywhere in the database, and frees the name', async () => {
  const { server, player, other, erasure } = await playerWithAHistory();
  await server.owner.query('mutation { updateTeamPolicy(input: { erasureDelayDays: 1 }) { erasureDelayDays } }');
  await erasure('scheduleErasure');
  server.clock.advance(DAY);
  await server.app.services.housekeeping.runAll();

  const traces = (await dumpDatabase(server))
    .split('\n')
    .filter((row) => /marmalade(?!s)|@example\.com|198\.51\.100\.23/i.test(row));
  expect(traces).toEqual([]);
  const seen = await server.owner.query(`{
    erased: account(id: "${player.id}") { state }
    other: account(id: "${other.id}") { username banReason }
    auditLogs(filter: { action: "editPlayerEmail" }) { nodes { actorName targetId reason } }
  }`);
  expect(seen).toEqual({
    erased: { state: 'ERASED' },
    other: { username: 'marmalades', banReason: 'Shares [erased] with [erased]' },
    auditLogs: { nodes: [{ actorName: 'owner', targetId: player.id, reason: null }] },
  });
  expect((await player.error('{ me { id } }')).code).toBe('UNAUTHENTICATED');
  await newPlayer(server, 'Marmalade');
});

it('cuts names out of what is written about others, but not a name that is an ordinary word', async () => {
  const server = await startServer();
  const [botting, teleporting, wren] = [
    await newPlayer(server, 'botting'),
    await newPlayer(server, 'Teleporting'),
    await newPlayer(server, 'wren'),
  ];
  await wren.createCharacter('Quillfeather');
  await wren.createCharacter('Hero');
  const reasons = {
    'Botting, and botting again': 'Botting, and botting again',
    'Banned for teleporting': 'Banned for teleporting',
    'A second account of @botting': 'A second account of @[erased]',
    'Quillfeather saw it, and told wren': '[erased] saw it, and told [erased]',
    'Hero was rude': 'Hero was rude',
  };
  const others = [];
  for (const reason of Object.keys(reasons)) {
    const other = await newGuest(server);
    await other.createCharacter('Hero');
    await server.owner.query(`mutation {
      banPlayer(accountId: "${other.id}", reason: "${reason}") { id }
      addStaffNote(accountId: "${other.id}", text: "${reason}") { id }
    }`);
    others.push(other.id);
  }
  const [tag, reader] = [await newPlayer(server, 'zh-CN'), await newGuest(server)];
  const message = 'title: "News", body: "Text", translations: [{ locale: "zh-CN", title: "谢谢 zh-CN", body: "正文" }]';
  await server.owner.query(`mutation {
    createAnnouncement(input: { ${message} }) { id }
    sendMail(requestId: "news", input: { ${message}, audience: { players: ["${tag.id}", "${reader.id}"] } }) { id }
  }`);
  for (const { id } of [botting, teleporting, wren, tag]) await eraseNow(server, id);

  // A name that is also a language's tag leaves that translation readable.
  const { body } = await reader.raw(
    '{ announcements { title } inbox { nodes { title } } }',
    {},
    { 'accept-language': 'zh' },
  );
  expect(body.data).toEqual({
    announcements: [{ title: '谢谢 [erased]' }],
    inbox: { nodes: [{ title: '谢谢 [erased]' }] },
  });

  for (const [index, text] of Object.values(reasons).entries()) {
    const id = others[index];
    expect(
      await server.owner.query(`{
        account(id: "${id}") { banReason }
        staffNotes(accountId: "${id}") { nodes { text } }
        auditLogs(filter: { accountId: "${id}", action: "banPlayer" }) { nodes { reason } }
      }`),
    ).toEqual({
      account: { banReason: text },
      staffNotes: { nodes: [{ text }] },
      auditLogs: { nodes: [{ reason: text }] },
    });
  }
  const { every } = server.app.services.housekeeping.chores.find(({ name }) => name === 'erasures');
  expect(every).toBeLessThan(MINUTE);
});

it("leaves an operator's text alone when a player was named like a word in it", async () => {
  const server = await startServer({ sample: true, env: { RATE_LIMITS: 'off' } });
  const write = (call: string) => server.owner.query(`mutation { ${call} }`);
  await write('createAnnouncement(input: { title: "Soon", body: "The Lantern fair is coming" }) { id }');
  server.clock.advance(MINUTE);
  const named = [];
  for (const name of ['Winter', 'VIP', 'PvP', 'Season2', 'Wyvern', 'Lantern', '10000', 'Everyone', 'wren_42'])
    named.push(await newPlayer(server, name));
  await named[0].createCharacter('灯会');
  const [reader, second] = [await newGuest(server), await newGuest(server)];

  const kept =
    'The Winter fair, "Wyvern" and Season2 give VIP and PvP players 10000 coins. Thanks to VIP members! Thanks, Everyone! “灯会”，感谢灯会！';
  const body = JSON.stringify(`${kept} Ask @Winter or wren_42. Thanks to Wyvern for the report. 感谢玩家“灯会”！`);
  const left = `${kept} Ask @[erased] or [erased]. Thanks to [erased] for the report. 感谢玩家“[erased]”！`;
  const note = 'Lost VIP in the Winter event of Season2, at the Lantern fair';
  await editor(server.owner).update('level', 'level-01', { hint1: 'Changed' });
  await write(`
    createAnnouncement(input: { title: "News", body: ${body} }) { id }
    createEmailTemplate(input: { name: "News", subject: "News", body: ${body} }) { id }
    publish(note: ${body}, acceptWarnings: true) { version }
    addStaffNote(accountId: "${reader.id}", text: "${note}. Traded with Winter.") { id }`);
  for (const audience of ['everyone: true', `players: ["${reader.id}", "${second.id}"]`])
    await write(
      `sendMail(requestId: "${audience.length}", input: { title: "News", body: ${body}, audience: { ${audience} } }) { id }`,
    );
  for (const { id } of named) await eraseNow(server, id);

  const { db } = server;
  const where = { title: 'News' };
  const messages = [db.announcement.findMany({ where }), db.mail.findMany({ where }), db.emailTemplate.findMany()];
  expect((await Promise.all(messages)).flat().map(({ body }) => body)).toEqual([left, left, left, left]);
  expect(
    await server.owner.query(`{ liveRelease { note } staffNotes(accountId: "${reader.id}") { nodes { text } } }`),
  ).toEqual({
    liveRelease: { note: left },
    staffNotes: { nodes: [{ text: `${note}. Traded with [erased].` }] },
  });
});
