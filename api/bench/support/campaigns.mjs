export const OVERLAYS = 20;

const CREATE_OFFER = 'mutation ($input: CreateMallPriceInput!) { createMallPrice(input: $input) { id } }';
const CREATE_SEGMENT = 'mutation ($input: CreateSegmentInput!) { createSegment(input: $input) { id } }';
const REPRICE = `mutation ($id: ID!, $revision: Int!, $price: SafeInt!) {
  updateMallPrice(id: $id, revision: $revision, input: { price: $price }) { id }
}`;
const START =
  'mutation ($input: CampaignInput!) { started: startCampaign(input: $input, acceptWarnings: true) { id } }';
const TRY =
  'mutation ($input: ExperimentInput!) { started: startExperiment(input: $input, acceptWarnings: true) { id } }';

const is = (trait, operator, value, of) => ({ trait, operator, value, of });
/** The benchmark's players are in about half of them. */
const SEGMENTS = [
  [is('platform', 'IS', 'ios'), is('purchases', 'IS', '0')],
  [is('platform', 'IS_NOT', 'android')],
  [is('clientVersion', 'AT_LEAST', '1.2')],
  [is('language', 'IS', 'zh')],
  [is('daysSinceJoining', 'LESS_THAN', '7')],
  [is('level', 'AT_LEAST', '1')],
  [is('balance', 'MORE_THAN', '1000', 'coins')],
  [is('payments', 'IS', '0'), is('daysSinceJoining', 'AT_LEAST', '3')],
  [is('tag', 'IS', 'vip')],
  [is('purchases', 'AT_LEAST', '1')],
];

/** Publishes an offer for each overlay to change, and the segments. */
export async function prepareCampaigns({ admin }) {
  const reward = { currencies: [{ currencyId: 'lives', amount: 1 }] };
  for (let at = 0; at < OVERLAYS; at++)
    await admin(CREATE_OFFER, {
      input: { id: `offer-${at}`, name: `Offer ${at}`, price: 100, currencyId: 'coins', reward },
    });
  for (const [at, conditions] of SEGMENTS.entries())
    await admin(CREATE_SEGMENT, { input: { id: `segment-${at}`, name: `Segment ${at}`, match: 'ALL', conditions } });
  await admin('mutation { publish(note: "Benchmark", acceptWarnings: true) { version } }');
}

export async function reprice({ admin }, at) {
  const { mallPrice } = await admin('query ($id: ID!) { mallPrice(id: $id) { id revision } }', { id: `offer-${at}` });
  await admin(REPRICE, { ...mallPrice, price: 80 });
}

export async function startCampaign({ admin }, input) {
  return (await admin(input.metric ? TRY : START, { input: { name: 'Benchmark', ...input } })).started.id;
}

/** `audienceOf` gives the input for each of the overlays. */
export async function startOverlays(server, audienceOf) {
  for (let at = 0; at < OVERLAYS; at++) {
    await reprice(server, at);
    await startCampaign(server, audienceOf(at));
  }
}

/** Ten campaigns for segments, eight rollouts to half of the players and two experiments. */
export function mixedAudience(at) {
  if (at < SEGMENTS.length) return { segmentId: `segment-${at}` };
  return at < OVERLAYS - 2 ? { percent: 50 } : { metric: 'PURCHASED' };
}
