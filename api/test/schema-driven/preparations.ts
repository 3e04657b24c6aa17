import { randomUUID } from 'node:crypto';
import type { TestServer } from '../harness';
import { actor, foundGuild, newHero } from '../helpers/community';
import { editor } from '../helpers/content';
import { ADJUST, GRANT, order, PURCHASE } from '../helpers/economy';
import { SEND } from '../helpers/email';
import { paymentsOf } from '../helpers/payments';

let markers = 0;
export const marker = () => `planted${++markers}x`;

/** What it takes for each mutation about a player to succeed. */
export function preparations(server: TestServer) {
  const owner = (name, args) => actor(server.owner).act(name, args);
  const firstId = async (table, where) => (await server.db[table].findFirstOrThrow({ where })).id;

  /** Makes a record of the player's, by the type that a mutation's `id` stands for. */
  const RECORDS = {
    Character: (player) => player.characterId,
    Identity: (player) => firstId('identity', { accountId: player.id }),
    Guild: async (player) => (await foundGuild(server, player.hero)).id,
    async StaffNote({ id }) {
      await server.owner.query(`mutation { addStaffNote(accountId: "${id}", text: "Called") { id } }`);
      return firstId('staffNote', { accountId: id });
    },
    async Purchase(player) {
      await server.owner.query(ADJUST, {
        accountId: player.id,
        currencyId: 'coins',
        amount: 900,
        requestId: randomUUID(),
      });
      const { mallPrices } = await server.owner.query('{ mallPrices { nodes { id price currencyId } } }');
      const offer = mallPrices.nodes.find(({ currencyId }) => currencyId === 'coins');
      return (await player.query(PURCHASE, order(offer.id, offer.price))).purchase.id;
    },
    async Report(player) {
      await (await newHero(server)).act('reportCharacter', { ...player.hero.other, category: 'CHEAT' });
      return firstId('report', { targetAccountId: player.id });
    },
    Payment: async (player) => (await paymentsOf(server).record(player, 'coin-pouch')).id,
    async ScoreBoardEntry({ id }) {
      await server.owner.query(
        `mutation { postPlayerScore(accountId: "${id}", boardId: "weekly-solvers", score: 1) { score } }`,
      );
      return firstId('score', { accountId: id });
    },
    ChatLine: async ({ hero }) => (await hero.act('sendChat', { channel: 'WORLD', text: marker() })).id,
    async Mail(player) {
      const input = {
        title: 'Hello',
        body: 'Hello',
        audience: { players: [player.id] },
        sendAt: '2099-01-01T00:00:00Z',
      };
      const source = 'mutation ($input: SendMailInput!, $id: ID!) { sendMail(input: $input, requestId: $id) { id } }';
      return (await server.owner.query(source, { input, id: randomUUID() })).sendMail.id;
    },
    async EmailDelivery(player) {
      const { id } = (await server.owner.query(SEND, { input: { player: player.id, subject: 'Hi', body: 'Hi' } }))
        .sendEmail;
      await server.db.emailDelivery.update({ where: { id }, data: { state: 'FAILED', dueAt: null } });
      return id;
    },
  };

  const joinGuild = async (player) => void (await foundGuild(server, await newHero(server), player.hero));
  const mute = async ({ id }) => void (await owner('mutePlayer', { accountId: id, minutes: 5, reason: marker() }));
  const editDraft = async () => void (await editor(server.owner).create('item', { name: randomUUID() }));
  const emailIn =
    (state) =>
    async ({ id }) =>
      void (await server.db.emailDelivery.updateMany({ where: { accountId: id }, data: { state } }));
  const SAVE = 'mutation ($id: ID!) { saveCharacter(id: $id, revision: 1, data: {}) { id } }';

  /** What a mutation needs to succeed, beyond what the schema says. Each gives further arguments. */
  const PREPARE = {
    adjustBalance: () => ({ currencyId: 'coins' }),
    grantReward: () => ({ experience: 1 }),
    postPlayerScore: () => ({ boardId: 'weekly-solvers' }),
    recordPayment: () => ({
      store: 'web',
      productId: 'coin-pouch',
      amount: '1',
      currency: 'USD',
      orderId: randomUUID(),
    }),
    async recordPaymentRefund(player) {
      const { store, transactionId } = await paymentsOf(server).record(player, 'coin-pouch');
      return { store, transactionId };
    },
    deliverPayment: async (player) => ({
      id: (await paymentsOf(server).record(player, 'unknown')).id,
      productId: 'coin-pouch',
    }),
    async reversePaymentRefund(player) {
      const payments = paymentsOf(server);
      return { id: (await payments.refund(await payments.record(player, 'coin-pouch'))).id };
    },
    transact: () => ({ experience: 1 }),
    recordKill: async () => ({
      monsterId: (await server.owner.query('{ monsters { nodes { id } } }')).monsters.nodes[0].id,
    }),
    setPuzzleProgress: () => ({ levelId: 'level-02' }),
    editCharacterSheet: () => ({ input: { level: 2 } }),
    editPlayerEmail: () => ({ email: `${marker()}@players.example` }),
    updateCharacter: () => ({ input: { name: marker(), portrait: marker(), zone: marker() } }),
    sendEmail: ({ username }) => ({ input: { player: username, subject: marker(), body: marker() } }),
    cancelEmail: emailIn('RETRYING'),
    sendEmailAgain: emailIn('SENT'),
    exportAccounts: ({ username }) => ({ search: username.slice(0, -1) }),
    exportCharacters: ({ hero }) => ({ search: hero.name.slice(0, -1) }),
    appointGuildLeader: joinGuild,
    removeGuildMember: joinGuild,
    unmutePlayer: mute,
    unmuteSender: mute,
    restoreCharacter: async ({ characterId: id }) => void (await owner('deleteCharacter', { id, reason: 'Asked' })),
    changeBan: async ({ id }) => void (await owner('banPlayer', { accountId: id, reason: 'Rude' })),
    cancelErasure: async ({ id }) => void (await owner('scheduleErasure', { accountId: id, reason: 'Asked' })),
    async removeMaintenanceTester({ id }) {
      await owner('addMaintenanceTesters', { players: [id] });
    },
    async restoreCharacterSave(player) {
      await player.query(SAVE, { id: player.characterId });
      return { revision: 2, saveRevision: 2 };
    },
    async removeItem({ id }) {
      const reward = { items: [{ itemId: 'iron-sword', quantity: 1 }] };
      await server.owner.query(GRANT, { accountId: id, reward, requestId: randomUUID() });
      const { slot } = await server.db.bagCell.findFirstOrThrow({
        where: { character: { accountId: id }, itemId: 'iron-sword' },
      });
      return { slot, itemId: 'iron-sword' };
    },
    async sendToTesters({ username }) {
      await editDraft();
      return { note: `For ${username}`, fingerprint: undefined, acceptWarnings: true };
    },
    setChangeSetTesters: async () => ({ id: await firstId('changeSet', {}) }),
    // A guild outlives the player, and what staff write for it is the guild's.
    renameGuild: () => ({ name: 'Lantern Bearers', reason: 'Rude' }),
    setGuildNotice: () => ({ notice: 'Welcome', reason: 'Rude' }),
    async issuePlayerToken({ id }) {
      const [provider, subject, now] = ['steam', marker(), server.clock.now()];
      await server.db.identity.create({
        data: { id: randomUUID(), accountId: id, provider, subject, createdAt: now, lastUsedAt: now },
      });
      return { provider, subject };
    },
  };

  return { RECORDS, PREPARE, editDraft };
}
