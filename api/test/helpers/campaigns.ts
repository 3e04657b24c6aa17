import { beforeEach } from 'vitest';
import type { Client, TestServer } from '../harness';
import { offer, servedOffer } from './change-set';
import { editor } from './content';

const PROBLEM = '{ rule path rowId message }';
const CAMPAIGN = `{ id name state percent startsAt endsAt repeatsUntil returnable window { startsAt endsAt }
  request { percent changeSetId } holds ${PROBLEM} overlaps { name isAbove values { rowId path } }
  changeSets { id state releaseVersion } }`;

const TYPES = {
  id: 'ID!',
  only: '[ID!]',
  fingerprint: 'String',
  acceptWarnings: 'Boolean',
  reason: 'String = "As planned"',
};

function mutation(name: string, names: (keyof typeof TYPES)[], input?: string): string {
  const types = [...names.map((arg) => [arg, TYPES[arg]]), ...(input ? [['input', `${input}!`]] : [])];
  return `mutation (${types.map(([arg, type]) => `$${arg}: ${type}`)}) {
    answer: ${name}(${types.map(([arg]) => `${arg}: $${arg}`)}) ${CAMPAIGN}
  }`;
}

const OPERATIONS = {
  start: mutation('startCampaign', ['only', 'fingerprint', 'acceptWarnings'], 'CampaignInput'),
  update: mutation('updateCampaign', ['id', 'reason', 'acceptWarnings'], 'UpdateCampaignInput'),
  pause: mutation('pauseCampaign', ['id', 'reason']),
  resume: mutation('resumeCampaign', ['id', 'reason']),
  end: mutation('endCampaign', ['id', 'reason']),
  publish: mutation('publishCampaign', ['id', 'reason', 'acceptWarnings']),
  approve: mutation('approveCampaign', ['id', 'acceptWarnings']),
  reject: mutation('rejectCampaign', ['id', 'reason']),
  return: mutation('returnCampaignToDraft', ['id']),
  read: `query ($id: ID!) { answer: campaign(id: $id) ${CAMPAIGN} }`,
  outlook: `query ($input: CampaignInput!, $only: [ID!]) { answer: campaignOutlook(input: $input, only: $only) {
    errors ${PROBLEM} warnings ${PROBLEM} needsApproval changeCount newSegments } }`,
};

export function campaigns(client: Client) {
  const run = async (name: keyof typeof OPERATIONS, variables = {}) =>
    (await client.query(OPERATIONS[name], variables)).answer;
  return {
    do: run,
    refusal: (name: keyof typeof OPERATIONS, variables = {}) => client.error(OPERATIONS[name], variables),
    /** Takes all that is pending, and accepts its warnings. */
    start: (input = {}, selection = {}) =>
      run('start', { acceptWarnings: true, ...selection, input: { name: 'Sale', ...input } }),
  };
}

/** Gives each test an offer of its own at 100 and an empty draft, and ends its campaigns afterwards. */
export function useOffer(server: TestServer) {
  const edit = () => editor(server.owner);
  const shop = {
    id: '',
    version: 0,
    edit,
    set: (values: object) => edit().update('mallPrice', shop.id, values),
    priceFor: async (client: Client = server.game()) => (await servedOffer(client, shop.id))?.price,
    setPolicy: (approval: string) =>
      server.owner.query(`mutation { updateTeamPolicy(input: { approval: ${approval} }) { approval } }`),
  };
  let count = 0;
  beforeEach(async () => {
    await edit().create('mallPrice', offer((shop.id = `offer-${++count}`), 100));
    shop.version = await edit().publish();
    return async () => {
      for (const { id } of await server.db.campaign.findMany({ where: { endedAt: null } }))
        await campaigns(server.owner).do('end', { id });
      await shop.setPolicy('NEVER');
      await server.owner.query('mutation { discardChanges { count } }');
    };
  });
  return shop;
}
