/** From the top down. */
const FEATURE_GROUPS = [
  'live-ops',
  'commerce',
  'engagement',
  'messages',
  'economy',
  'publishing',
  'players',
  'operations',
  'team',
  'shared',
];
const PRODUCT = ['onboarding', 'modules', ...FEATURE_GROUPS.map((group) => `features/${group}`)];
/** The folders that hold features, one in each of their own folders. */
const HOLDERS = '(?:onboarding|modules/rpg|modules(?!/rpg/)|features/[^/]+)';

/** Each layer may import only those after it. */
function layers(base, names) {
  return names.slice(1).map((name, index) => ({
    name: 'layers-run-one-way',
    comment: `Imports in ${base} run ${names.join(' → ')}.`,
    from: { path: `^${base}/${name}(/|\\.ts$)` },
    to: { path: `^${base}/(${names.slice(0, index + 1).join('|')})(/|\\.ts$)` },
  }));
}

function boundaries(base) {
  const feature = `${base}/${HOLDERS}/[^/]+`;
  return [
    {
      name: 'features-meet-through-index',
      from: { path: `^(${feature})/` },
      to: { path: `^${feature}/`, pathNot: ['^$1/', `^${feature}/index\\.tsx?$`] },
    },
    {
      name: 'features-meet-through-index',
      from: { path: `^${base}/`, pathNot: `^${feature}/` },
      to: { path: `^${feature}/`, pathNot: `^${feature}/index\\.tsx?$` },
    },
    {
      name: 'modules-stand-apart',
      comment: 'Any module may be switched off.',
      from: { path: `^${base}/modules/([^/]+)/`, pathNot: `^${base}/modules/world/` },
      to: { path: `^${base}/modules/[^/]+/`, pathNot: `^${base}/modules/$1/` },
    },
    {
      name: 'modules-stand-apart',
      comment: 'The world declares that it needs these two.',
      from: { path: `^${base}/modules/world/` },
      to: { path: `^${base}/modules/[^/]+/`, pathNot: `^${base}/modules/(world|rpg|community)/` },
    },
  ];
}

/** Development packages that are bundled into the server on purpose. */
const BUNDLED = [
  ...['@graphql-tools/schema', '@graphql-tools/utils', '@fastify/static', '@internationalized/date', '@apollo/server'],
  ...['csv-stringify', 'graphql-scalars', 'graphql-ws', 'jose', 'lossless-json', 'type-graphql', 'zod'],
];

const rules = [
  ...layers('api/src', [
    'cli',
    'project',
    'http',
    'built-in',
    'rules',
    ...PRODUCT,
    'hooks',
    'routing',
    'content',
    'graphql',
    'tables',
    'core',
  ]),
  ...layers('admin/src', ['app', ...PRODUCT, 'console', 'fields', 'ui']),
  ...boundaries('api/src'),
  ...boundaries('admin/src'),
  {
    name: 'only-the-list-names-modules',
    from: { path: '^api/src/', pathNot: '^api/src/(built-in\\.ts$|modules/[^/]+/)' },
    to: { path: '^api/src/modules/[^/]+/' },
  },
  {
    name: 'no-cycles',
    comment: 'A type may point back, since it is gone at run time.',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'no-cycles-between-features',
    scope: 'folder',
    from: { path: `^api/src/${HOLDERS}/[^/]+$` },
    to: { path: `^api/src/${HOLDERS}/[^/]+$`, circular: true },
  },
  { name: 'clients-know-only-the-sdl', from: { path: '^(admin|sdk)/' }, to: { path: '^api/src/' } },
  {
    name: 'common-stands-alone',
    comment: 'It runs in the server, the console and the SDK alike.',
    from: { path: '^common/' },
    to: { pathNot: '^common/' },
  },
  { name: 'sdk-stands-alone', from: { path: '^sdk/src/' }, to: { pathNot: '^(sdk/src|common)/' } },
  {
    name: 'example-uses-the-public-sdk',
    from: { path: '^sdk/example/' },
    to: { pathNot: '^sdk/(example/|src/index\\.ts$)|^common/(terrain\\.ts$|world/)|node_modules' },
  },
  { name: 'server-knows-no-client', from: { path: '^api/' }, to: { path: '^(admin|sdk)/' } },
  {
    name: 'prisma-through-core-database',
    from: { pathNot: '^api/src/core/database/' },
    to: { path: '^api/src/generated/' },
  },
  {
    name: 'server-needs-no-dev-package',
    from: { path: '^api/src/' },
    to: {
      dependencyTypes: ['npm-dev', 'npm-no-pkg'],
      dependencyTypesNot: ['type-only', 'npm'],
      pathNot: `^node_modules/(${BUNDLED.join('|')})/`,
    },
  },
  { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: { path: '\\.test\\.ts$' },
    doNotFollow: { path: 'node_modules|/generated/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
