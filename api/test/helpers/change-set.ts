import { addTime } from '../../src/core/clock';
import type { Client, TestServer } from '../harness';

const SET = `{ id state publishAt timeZone returnable testVersion releaseVersion approverName holds { rule path rowId }
  review { totalCount newWarningCount needsApproval errors { rule } } }`;

const mutation = (name: string, types: Record<string, string>) => {
  const names = Object.keys(types);
  return `mutation (${names.map((arg) => `$${arg}: ${types[arg]}`)}) {
    set: ${name}(${names.map((arg) => `${arg}: $${arg}`)}) ${SET}
  }`;
};

const SELECTION = { note: 'String = "Planned"', only: '[ID!]', fingerprint: 'String', acceptWarnings: 'Boolean' };
const ONE = { id: 'ID!', acceptWarnings: 'Boolean' };
const TIMING = { publishAt: 'DateTime!', timeZone: 'String', acceptConflicts: 'Boolean' };
const CLOSING = { id: 'ID!', reason: 'String = "Not now"' };

const OPERATIONS = {
  request: mutation('requestApproval', SELECTION),
  schedule: mutation('scheduleChanges', { ...SELECTION, ...TIMING }),
  test: mutation('sendToTesters', { ...SELECTION, players: '[String!]!', publishAt: 'DateTime' }),
  approve: mutation('approveChangeSet', ONE),
  publish: mutation('publishChangeSet', ONE),
  reschedule: mutation('rescheduleChangeSet', { ...ONE, ...TIMING }),
  ask: mutation('requestChangeSetApproval', ONE),
  return: mutation('returnChangeSetToDraft', { id: 'ID!' }),
  setTesters: mutation('setChangeSetTesters', { id: 'ID!', players: '[String!]!' }),
  reject: mutation('rejectChangeSet', CLOSING),
  withdraw: mutation('withdrawChangeSet', { ...CLOSING, discard: 'Boolean' }),
  read: `query ($id: ID!) { set: changeSet(id: $id) ${SET} }`,
};

export function changeSets(client: Client) {
  return {
    do: async (name: keyof typeof OPERATIONS, variables = {}) => (await client.query(OPERATIONS[name], variables)).set,
    refusal: (name: keyof typeof OPERATIONS, variables = {}) => client.error(OPERATIONS[name], variables),
  };
}

export const after = (server: TestServer, milliseconds: number) =>
  addTime(server.clock.now(), milliseconds).toISOString();

export async function passTime(server: TestServer, milliseconds: number) {
  server.clock.advance(milliseconds);
  await server.app.services.housekeeping.runAll();
}

export const pendingCount = async (client: Client) =>
  (await client.query('{ pendingChanges { totalCount } }')).pendingChanges.totalCount;

/** An offer as this caller's game is served it. */
export const servedOffer = async (client: Client, id: string) =>
  (await client.query('{ mallPrices { id name price } }')).mallPrices.find((offer) => offer.id === id);

/** A bundle of one life, which needs no character. */
export const offer = (id: string, price: number) => ({
  id,
  name: id,
  price,
  currencyId: 'coins',
  reward: { currencies: [{ currencyId: 'lives', amount: 1 }] },
});
