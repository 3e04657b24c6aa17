import { beforeAll, describe } from 'vitest';
import { ALL_MODULES, useServer } from '../../api/test/harness';
import { revealAnswers } from '../../api/test/helpers/content';
import { useProviders } from '../../api/test/helpers/sign-in-providers';
import { AppStoreStandIn } from '../../api/test/helpers/stores/app-store';
import { GooglePlayStandIn } from '../../api/test/helpers/stores/google-play';
import { contentCases } from './content.cases';
import { docsCases } from './docs.cases';
import { identityCases } from './identity.cases';
import { networkCases } from './network.cases';
import { paymentCases } from './payment.cases';
import { rewardCases } from './reward.cases';
import { saveCases } from './save.cases';
import { scoreCases } from './score.cases';
import { sessionCases } from './session.cases';
import { subscriptionCases } from './subscription.cases';

const env = { MODULES: ALL_MODULES, RATE_LIMITS: 'off' };
const providers = useProviders(env, () => server.clock.now());
const [apple, google] = [new AppStoreStandIn(), new GooglePlayStandIn(() => server.clock.now())];
for (const store of [apple, google]) beforeAll(() => store.open());
beforeAll(() => void Object.assign(env, apple.env, google.env, { MODULES: ALL_MODULES }));

// The cases share one server, since starting it takes longer than running them.
const server = useServer({
  sample: true,
  env,
  sdl: 'type Pet @collection(plural: "pets", title: "name", orderBy: "name") { id: ID! name: String! }',
});

beforeAll(() => revealAnswers(server));

describe('the page "Connect your game"', () => docsCases(server));
describe('content', () => contentCases(server));
describe('the session and its events', () => sessionCases(server));
describe('identities and erasure', () => identityCases(server, providers));
describe('payments', () => paymentCases(server, { providers, apple, google }));
describe('subscriptions', () => subscriptionCases(server));
describe('rewards', () => rewardCases(server));
describe('scores', () => scoreCases(server));
describe('saves', () => saveCases(server));
describe('bad networks and other engines', () => networkCases(server));
