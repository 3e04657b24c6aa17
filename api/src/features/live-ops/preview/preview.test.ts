import { beforeAll, expect, test } from 'vitest';
import { after, changeSets, offer, passTime } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { useServer } from '../../../../test/harness';
import { newGuest } from '../../../../test/helpers/player';
import { DAY, MINUTE } from '../../../core/clock';

const server = useServer();
const edit = () => editor(server.owner);

const PREVIEW = `query ($draft: Boolean, $version: Int, $changeSetId: ID, $player: String, $at: DateTime) {
  preview: startUpPreview(draft: $draft, version: $version, changeSetId: $changeSetId, player: $player, at: $at) {
    query response unpublished changeSetNotes withheld
  }
}`;
const preview = async (variables = {}, client = server.owner) => (await client.query(PREVIEW, variables)).preview;
const priceIn = ({ response }) => response.data.contentSnapshot.tables.mallPrices[0].price;
const calendar = async (client = server.owner) =>
  (
    await client.query(
      'query ($from: DateTime!, $to: DateTime!) { calendar(from: $from, to: $to) { kind title startsAt endsAt } }',
      {
        from: after(server, MINUTE),
        to: after(server, DAY),
      },
    )
  ).calendar;

let player, first, set;
const at = (minutes: number) => after(server, minutes * MINUTE);

beforeAll(async () => {
  player = await newGuest(server);
  await edit().create('mallPrice', offer('life', 100));
  first = await edit().publish();
  await edit().update('mallPrice', 'life', { price: 90, salePrice: 45, saleStartsAt: at(20), saleEndsAt: at(40) });
  set = await changeSets(server.owner).do('schedule', { publishAt: at(10) });
  await server.owner.query(`mutation {
    createAnnouncement(input: { title: "Sale soon", body: "Half price", startsAt: "${at(15)}", endsAt: "${at(35)}" }) { id }
    startMaintenance(input: { title: "Upgrade", body: "Back soon", startsAt: "${at(50)}", endsAt: "${at(55)}" }) { id }
    sendMail(input: { audience: { everyone: true }, title: "Thanks", body: "For waiting", sendAt: "${at(56)}" }, requestId: "m") { id }
  }`);
});

test('the calendar shows what is to come, to those who may see it', async () => {
  expect(await calendar()).toEqual([
    { kind: 'RELEASE', title: 'Planned', startsAt: at(10), endsAt: null },
    { kind: 'ANNOUNCEMENT', title: 'Sale soon', startsAt: at(15), endsAt: at(35) },
    { kind: 'SALE', title: 'life', startsAt: at(20), endsAt: at(40) },
    { kind: 'MAINTENANCE', title: 'Upgrade', startsAt: at(50), endsAt: at(55) },
    { kind: 'MAIL', title: 'Thanks', startsAt: at(56), endsAt: null },
  ]);
  const { createApiKey } = await server.owner.query(
    'mutation { createApiKey(input: { name: "Reader", permissions: ["content.read"] }) { token } }',
  );
  expect((await calendar(server.admin(createApiKey.token))).map(({ kind }) => kind)).toEqual(['RELEASE', 'SALE']);
});

test('a preview of the draft stores nothing, not even a starting balance', async () => {
  await edit().create('currency', { id: 'gems', name: 'Gems', startingBalance: 7 });
  const { response, unpublished } = await preview({ draft: true, player: player.id });
  expect(unpublished).toBe(true);
  expect(response.data.playerSnapshot.balances).toContainEqual({
    currencyId: 'gems',
    amount: 7,
    nextRefillAt: null,
    fullAt: null,
  });
  expect(await server.db.ledgerEntry.count({ where: { accountId: player.id } })).toBe(0);
  await server.owner.query('mutation { discardChanges { count } }');
});

test('it shows a change set, a release and maintenance, and withholds what the viewer may not see', async () => {
  expect(priceIn(await preview())).toBe(100);
  expect(priceIn(await preview({ changeSetId: set.id }))).toBe(90);
  expect(priceIn(await preview({ version: first, at: at(30) }))).toBe(100);
  const closed = await preview({ player: player.id, at: at(52) });
  expect(closed.response.errors[0].extensions).toMatchObject({ code: 'MAINTENANCE', title: 'Upgrade' });

  const limited = await preview({ player: player.id }, await server.staff('operator'));
  expect(limited.withheld).toEqual(['playerSnapshot']);
  expect(limited.response.data.playerSnapshot).toBeUndefined();
  expect(await server.owner.error(PREVIEW, { player: 'nobody' })).toMatchObject({ fields: [{ path: 'player' }] });
  expect(await server.owner.error(PREVIEW, { draft: true, version: first })).toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a preview of a later time is exactly what the player gets when that time comes', async () => {
  const { query, response, changeSetNotes } = await preview({ player: player.id, at: at(30) });
  expect(changeSetNotes).toEqual(['Planned']);
  expect(response.data).toMatchObject({ mallOffers: [{ price: 45 }], announcements: [{ title: 'Sale soon' }] });

  await passTime(server, 30 * MINUTE);
  expect((await player.raw(query)).body).toEqual(response);
  expect(priceIn(await preview({ at: at(-25) }))).toBe(100);
});
