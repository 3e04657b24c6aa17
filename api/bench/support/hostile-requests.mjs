// What a hostile client asks. Each kind makes a request from a number that is new each time.
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const aliased = (count, field) => repeat(count, (index) => `a${index}: ${field}`);
const LEVELS = 'levels { id level imageUrl hint1 hint2 hint3 answer answerLength sortOrder }';
const nested = (count) => Array(count).fill([]);

export const ANONYMOUS = {
  comments: (n) => ({ query: `query Q${n}{__typename}${'#\n'.repeat(340_000)}` }),
  errorsAfterLines: (n) => ({ query: `${'\n'.repeat(400_000)}{ ${repeat(500, (index) => `f${n}x${index}`)} }` }),
  repeats: (n) => ({ query: `{ ${repeat(50, () => `guilds(search: "${String(n).repeat(2000)}") { totalCount }`)} }` }),
  fiftyCopies: () => ({ query: `{ contentSnapshot { ${aliased(50, 'tables')} } }` }),
  threeCopies: (n) => ({ query: `query Q${n} { contentSnapshot { ${aliased(3, 'tables')} } }` }),
  sameThreeCopies: () => ({ query: `{ contentSnapshot { ${aliased(3, 'tables')} } }` }),
  typedCopies: (n) => ({ query: `query Q${n} { ${aliased(3, LEVELS)} }` }),
  uncached: () => ({ query: `{ status { serverTime } ${LEVELS} }` }),
  longAlias: (n) => ({ query: `{ levels { a${n}${'x'.repeat(20_000)}: id } }` }),
  delta: (n) => ({ query: `query Q${n} { contentSnapshot(since: ${1 + (n % 3)}) { tables } }` }),
  schema: (n) => ({
    query: `query Q${n} { ${aliased(3, '__schema { types { name fields { name description args { name } type { name fields { name } } } } }')} }`,
  }),
  containers: (n) => ({ query: '{ __typename }', variables: { n, nested: nested(330_000) } }),
  longList: () => ({
    query: 'mutation ($answers: [Int!]!) { completeChapter(chapterId: "any", answers: $answers) { passed } }',
    variables: { answers: Array(450_000).fill(1) },
  }),
  signIns: (n) => ({
    query: `mutation { ${aliased(50, `signIn(username: "user${n}", password: "guess") { token }`)} }`,
  }),
};

export const GUEST = {
  mutations: () => ({ query: `mutation { ${aliased(50, 'setEmail(email: null) { id }')} }` }),
  mutation: () => ({ query: 'mutation { setEmail(email: null) { id } }' }),
  hashes: (n) => ({
    query: `mutation { ${aliased(50, `attachUsername(username: "hostile", password: "password ${n}") { id }`)} }`,
  }),
  signIns: (_n, { secret }) => ({
    query: `mutation { ${aliased(50, `signInWithDevice(deviceSecret: "${secret}") { token }`)} }`,
  }),
  saves: (_n, { characterId }) => ({ query: `{ ${aliased(50, `character(id: "${characterId}") { data }`)} }` }),
  save: (_n, { characterId }) => ({
    query: `mutation ($data: JSON!) { saveCharacter(id: "${characterId}", revision: 1, data: $data) { data } }`,
    variables: { data: nested(85_000) },
  }),
};
