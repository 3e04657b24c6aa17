import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { builtInModules } from '../built-in';
import { onByDefault } from '../modules/choose';
import { loadConfig, SETTING_NAMES } from './config';
import { packagePath } from './paths';

it('lists every setting in .env.example, with its default', () => {
  const lines = [...readFileSync(packagePath('.env.example'), 'utf8').matchAll(/^#([A-Z_]+)=(.*)$/gm)];
  const example = Object.fromEntries(lines.map(([, name, value]) => [name, value]));
  expect(Object.keys(example).toSorted()).toEqual(SETTING_NAMES.toSorted());
  expect(loadConfig(example)).toEqual({ ...loadConfig({}), modules: onByDefault(builtInModules) });
});

it.each([
  ['PORT', '70000', 'must be a whole number from 0 to 65535'],
  ['PUBLIC_URL', 'example.com', 'must be an address'],
  ['CORS_ORIGINS', 'https://example.com/game', 'must be * or origins'],
  ['INSTALLATION_COLOR', 'pink', 'must be one of red, orange'],
  ['INSTALLATION_COLOR', 'red', 'needs INSTALLATION_NAME'],
  ['INSTALLATION_NAME', 'Production in Europe and in Asia', 'must have at most 24'],
  ['TRUST_PROXY', 'maybe', 'must be the number of proxies'],
])('says what is wrong with %s=%s', (name, value, rule) => {
  expect(() => loadConfig({ [name]: value })).toThrow(`The setting ${name} ${rule}`);
});

it('does not repeat a database address, which may hold a password', () => {
  expect(() => loadConfig({ DATABASE_URL: 'mysql://user:secret@host/db' })).toThrow(/postgresql:\/\/\.$/);
});
