import { randomUUID } from 'node:crypto';
import { GRANT, newShopper } from './economy';
import type { TestServer } from '../harness';

export const SHEET = `level experience experienceToNext combatPower outfitId attributes { attack defence health }
  equipment { slotId itemId } skills { skillId level } tiers { lineId tier }`;
const REWARD = '{ currencies { currencyId amount } items { itemId quantity } }';

const RESULTS = {
  recycleItems: `{ received ${REWARD} }`,
  useItem: `{ received ${REWARD} }`,
  enterMap: '{ mapId }',
  acceptQuest: '{ ready objectives { progress } }',
  abandonQuest: '',
  turnInQuest: '{ mailed }',
  claimAchievement: '{ mailed }',
};

/** JSON differs from GraphQL's arguments only in the quotes around its keys. */
export const literal = (values: object) =>
  JSON.stringify(values)
    .replace(/"(\w+)":/g, '$1:')
    .slice(1, -1);

export const killOf = (characterId: string, monsterId: string, requestId: string = randomUUID()) =>
  `mutation { kill: recordKill(${literal({ characterId, monsterId, requestId })}) {
    experience level levelledUp kills received ${REWARD} overflow ${REWARD}
  } }`;

/** A guest with one character of the sample game, who is a scribe. */
export async function newHero(server: TestServer) {
  const player = await newShopper(server);
  const { characterId } = player;
  const action = (name: string, args = {}) =>
    `mutation { result: ${name}(${literal({ characterId, requestId: randomUUID(), ...args })}) ${RESULTS[name] ?? `{ ${SHEET} }`} }`;
  const grant = (more: object) => server.owner.query(GRANT, { accountId: player.id, requestId: randomUUID(), ...more });
  const edit = (revision: number, input: object) =>
    `mutation { sheet: editCharacterSheet(${literal({ characterId, revision, input, reason: 'Test' })}) { revision ${SHEET} } }`;
  return Object.assign(player, {
    action,
    edit,
    act: async (name: string, args = {}) => (await player.query(action(name, args))).result,
    refusal: (name: string, args = {}) => player.error(action(name, args)),
    sheet: async () => (await player.character(`sheet { ${SHEET} }`)).sheet,
    earn: (currencyId: string, amount: number) => grant({ reward: { currencies: [{ currencyId, amount }] } }),
    learn: (experience: number) => grant({ experience }),
    become: async (input: object) =>
      (await server.owner.query(edit((await player.character('revision')).revision, input))).sheet,
    kill: async (monsterId: string) => (await server.owner.query(killOf(characterId, monsterId))).kill,
    fillBag: async () => player.give(['iron-sword', 100 - (await player.bag()).length]),
    inbox: async () =>
      (await player.query(`{ inbox { nodes { id channel title experience reward ${REWARD} } } }`)).inbox.nodes,
  });
}

/** Makes edits, reports what a publish of them would say, and discards them. */
export async function reviewOf(server: TestServer, change: () => Promise<unknown>) {
  await change();
  const { pendingChanges } = await server.owner.query('{ pendingChanges { errors { message } warnings { message } } }');
  await server.owner.query('mutation { discardChanges { __typename } }');
  const messages = (problems) => problems.map(({ message }) => message).join('\n');
  return { errors: messages(pendingChanges.errors), warnings: messages(pendingChanges.warnings) };
}
