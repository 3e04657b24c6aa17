import { beforeAll, describe } from 'vitest';
import { ALL_MODULES, useServer } from '../../api/test/harness';
import { revealAnswers } from '../../api/test/helpers/content';
import { contentCases } from './content.cases';
import { docsCases } from './docs.cases';
import { networkCases } from './network.cases';
import { saveCases } from './save.cases';
import { sessionCases } from './session.cases';
import { subscriptionCases } from './subscription.cases';

// The cases share one server, since starting it takes longer than running them.
const server = useServer({
  sample: true,
  env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off' },
  sdl: 'type Pet @collection(plural: "pets", title: "name", orderBy: "name") { id: ID! name: String! }',
});

beforeAll(() => revealAnswers(server));

describe('the page "Connect your game"', () => docsCases(server));
describe('content', () => contentCases(server));
describe('the session and its events', () => sessionCases(server));
describe('subscriptions', () => subscriptionCases(server));
describe('saves', () => saveCases(server));
describe('bad networks and other engines', () => networkCases(server));
