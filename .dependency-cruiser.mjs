/** Each layer may import only those after it. */
function layers(base, names) {
  return names.slice(1).map((name, index) => ({
    name: 'layers-run-one-way',
    comment: `Imports in ${base} run ${names.join(' → ')}.`,
    from: { path: `^${base}/${name}/` },
    to: { path: `^${base}/(${names.slice(0, index + 1).join('|')})/` },
  }));
}

function featureBoundary(base) {
  return {
    name: 'features-meet-through-index',
    from: { path: `^${base}/features/([^/]+)/` },
    to: {
      path: `^${base}/features/[^/]+/`,
      pathNot: [`^${base}/features/$1/`, `^${base}/features/[^/]+/index\\.tsx?$`],
    },
  };
}

const rules = [
  ...layers('api/src', ['cli', 'http', 'features', 'content', 'graphql', 'core']),
  ...layers('admin/src', ['features', 'console', 'fields', 'ui']),
  ...layers('api/src', ['tables', 'core']),
  {
    name: 'tables-know-only-core',
    from: { path: '^api/src/tables/' },
    to: { path: '^api/src/', pathNot: '^api/src/(tables|core)/' },
  },
  featureBoundary('api/src'),
  featureBoundary('admin/src'),
  {
    name: 'no-cycles',
    comment: 'A type may point back, since it is gone at run time.',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'no-cycles-between-features',
    scope: 'folder',
    from: { path: '^api/src/features/[^/]+$' },
    to: { path: '^api/src/features/[^/]+$', circular: true },
  },
  { name: 'clients-know-only-the-sdl', from: { path: '^(admin|sdk)/' }, to: { path: '^api/src/' } },
  { name: 'sdk-stands-alone', from: { path: '^sdk/src/' }, to: { pathNot: '^sdk/src/' } },
  {
    name: 'example-uses-the-public-sdk',
    from: { path: '^sdk/example/' },
    to: { pathNot: '^sdk/(example/|src/index\\.ts$)|node_modules' },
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
      // These are bundled into the server on purpose.
      pathNot: '^node_modules/(@graphql-tools/(schema|utils)|@fastify/static)/',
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
