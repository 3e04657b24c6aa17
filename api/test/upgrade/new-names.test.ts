import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';
import { buildBlueprint } from '../../src/blueprint';
import { builtInFeatures } from '../../src/built-in';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const namesIn = (schema) =>
  [schema.getTypeMap(), schema.getQueryType().getFields(), schema.getMutationType().getFields()].flatMap(Object.keys);
const givesWay = ({ label, needs = [] }) => label || needs.some(givesWay);

function schemasThatAlwaysStay() {
  const all = builtInFeatures.splice(0, Infinity, ...builtInFeatures.filter((feature) => !givesWay(feature)));
  try {
    return Object.values(buildBlueprint({ modules: [] }).schemas);
  } finally {
    builtInFeatures.splice(0, Infinity, ...all);
  }
}

test("a name that is new since the last release gives way to a studio's, or has its upgrade step", () => {
  const released = ['admin', 'game'].map((api) =>
    buildSchema(read(`../baseline/${api}.graphql`), { assumeValid: true }),
  );
  // The release had these two, but in its schemas only when a table used them.
  const old = new Set([...released.flatMap(namesIn), 'LocalizedText', 'LocalizedTextInput']);
  const step = /^- Before upgrading, rename .*$/m.exec(read('../../../CHANGELOG.md'))?.[0] ?? '';
  const unlisted = schemasThatAlwaysStay()
    .flatMap(namesIn)
    .filter((name) => !old.has(name) && !step.includes(`\`${name}\``));
  expect(unlisted).toEqual([]);
});
