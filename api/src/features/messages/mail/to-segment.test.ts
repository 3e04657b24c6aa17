import { expect, test } from 'vitest';
import { startServer, useServer } from '../../../../test/harness';
import { newSegment, onPlatform } from '../../../../test/helpers/addressing';
import { after, passTime } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { coins, inbox, letter, SEND, sender, stats } from '../../../../test/helpers/mail';
import { newGuest } from '../../../../test/helpers/player';
import { publishSegment } from '../../../../test/helpers/segments';
import { newApiKey } from '../../../../test/helpers/team';
import { HOUR } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const send = sender(server);
const PREVIEW = `query ($input: SendMailInput!) {
  previewMail(input: $input) { recipientCount isEstimate earlierGift { id } currencies { total } }
}`;
const preview = async (segmentId: string) =>
  (await server.owner.query(PREVIEW, letter({ segmentId }, { reward: coins(5) }))).previewMail;

test('reaches those who are members when it is sent, as the review counted them', async () => {
  const club = await newSegment(server);
  const [member, leaver, joiner] = [await club.newMember(), await club.newMember(), await newGuest(server)];
  expect(await preview(club.id)).toEqual({
    recipientCount: 2,
    isEstimate: false,
    earlierGift: null,
    currencies: [{ total: 10 }],
  });
  const id = await send({ segmentId: club.id }, { reward: coins(5) });
  await club.expel(leaver);
  await club.admit(joiner);

  expect([await inbox(member), await inbox(leaver), await inbox(joiner)]).toEqual([[id], [id], []]);
  expect(await stats(server, id)).toMatchObject({ state: 'SENT', recipientCount: 2 });
  expect((await preview(club.id)).earlierGift).toEqual({ id });
  expect((await preview((await newSegment(server)).id)).earlierGift).toBeNull();
});

test('a scheduled one keeps its conditions through an edit and the removal of its segment', async () => {
  const club = await newSegment(server);
  const [joiner, other] = [await newGuest(server), await club.newMember()];
  const id = await send({ segmentId: club.id }, { sendAt: after(server, HOUR) });
  await club.admit(joiner);
  await club.expel(other);
  await editor(server.owner).update('segment', club.id, { name: 'Renamed', ...onPlatform('elsewhere') });
  await editor(server.owner).publish();
  expect(await club.remove()).toEqual([]);
  await passTime(server, HOUR);

  expect([await inbox(joiner), await inbox(other)]).toEqual([[id], []]);
  const { mail } = await server.owner.query(`{ mail(id: "${id}") { audience segmentName } }`);
  expect(mail).toEqual({ audience: 'SEGMENT', segmentName: 'The club' });
});

test('waits, and says why, while one of its conditions names what the game no longer has', async () => {
  const edit = editor(server.owner);
  const player = await newGuest(server);
  const shells = { id: 'shells', name: 'Shells' };
  await edit.create('currency', shells);
  await publishSegment(server, 'poor', ['balance:shells IS 0']);
  const id = await send({ segmentId: 'poor' }, { sendAt: after(server, HOUR) });
  await edit.remove('currency', 'shells');
  await edit.publish();
  const { fields } = await server.owner.error(SEND, letter({ segmentId: 'poor' }, { sendAt: after(server, HOUR) }));
  expect(fields).toMatchObject([{ path: 'input.audience.segmentId', message: expect.stringContaining('shells') }]);

  await passTime(server, HOUR);
  expect(await server.db.mail.findUnique({ where: { id } })).toMatchObject({
    finishedAt: null,
    failure: expect.stringContaining('shells'),
  });
  await edit.create('currency', shells);
  await edit.publish();
  await passTime(server, HOUR);
  expect(await inbox(player)).toEqual([id]);
});

test('refuses a draft segment, an empty one, two audiences, a gift over the ceiling and an outdated count', async () => {
  const club = await newSegment(server);
  await editor(server.owner).create('segment', { id: 'drafted', name: 'Drafted', ...onPlatform('ios') });
  const refusal = (audience) => server.owner.error(SEND, letter(audience));
  expect((await refusal({ segmentId: 'drafted' })).fields).toMatchObject([{ path: 'input.audience.segmentId' }]);
  expect((await refusal({ segmentId: club.id })).code).toBe('BAD_USER_INPUT');
  await club.newMember();
  expect((await refusal({ segmentId: club.id, everyone: true })).message).toContain('exactly one');

  const { id, client: key } = await newApiKey(server, ['messages.write']);
  await server.db.apiKey.update({ where: { id }, data: { grantCeiling: 4 } });
  expect((await key.error(SEND, letter({ segmentId: club.id }, { reward: coins(5) }))).code).toBe('FORBIDDEN');
  const AS_SHOWN = SEND.replace('requestId: $requestId', '$& shown: { recipientCount: 2 }');
  expect((await server.owner.error(AS_SHOWN, letter({ segmentId: club.id }))).code).toBe('CONFLICT');
});

test('in a large game the review estimates, and members that its sample missed get the mail', async () => {
  const club = await newSegment(server);
  const member = await club.newMember();
  // These ids sort first, so they fill the sample.
  await server.db.exec`
    INSERT INTO "Account" (id, "supportCode", "formerEmails", "createdAt")
    SELECT '0000' || n, 'CROWD' || n, '{}', ${server.clock.now()} FROM generate_series(1, 5100) n`;
  expect(await preview(club.id)).toMatchObject({ recipientCount: 0, isEstimate: true });
  const id = await send({ segmentId: club.id });
  expect((await stats(server, id)).state).toBe('SENDING');
  await passTime(server, 1000);
  expect([await inbox(member), await stats(server, id)]).toMatchObject([[id], { state: 'SENT', recipientCount: 1 }]);
});

test('mail, announcements and codes work when a studio owns the name Segment, and take none of its rows for one', async () => {
  const own = await startServer({
    sdl: 'type Segment @collection(plural: "segments") { id: ID!, length: Int }',
  });
  const [edit, player] = [editor(own.owner), await newGuest(own)];
  await edit.create('segment', { id: 'track', length: 3 });
  await edit.publish();
  expect((await own.owner.error(SEND, letter({ segmentId: 'track' }))).message).toContain('segments are switched off');
  const id = await sender(own)({ everyone: true });
  await own.owner.query(`mutation {
    createAnnouncement(input: { title: "News", body: "Text" }) { id }
    createGiftCode(input: { name: "Gift", code: "GIFT", maxRedemptions: 1, reward: { currencies: [{ currencyId: "coins", amount: 1 }] } }) { id }
  }`);
  await edit.remove('segment', 'track');
  await edit.publish();

  expect(await inbox(player)).toEqual([id]);
  expect((await player.query('{ announcements { title } }')).announcements).toEqual([{ title: 'News' }]);
  const { redeemCode } = await player.query(
    'mutation { redeemCode(code: "GIFT", requestId: "first") { reward { currencies { amount } } } }',
  );
  expect(redeemCode.reward.currencies).toEqual([{ amount: 1 }]);
});
