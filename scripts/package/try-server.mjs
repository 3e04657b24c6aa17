import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { manifest } from '../lib/project.mjs';
import { graphqlClient, signInStaff, startCastellan } from '../lib/running-server.mjs';
import { run } from './install.mjs';

/** `--no` keeps npx from fetching a package of that name if the install left no command. */
const CASTELLAN = ['npx', '--no', '--', 'castellan'];
const OWNER = { username: 'owner', password: randomUUID() };

/** Uses each part that is a file of its own in the package, or a native module beside it. */
export async function tryServer(folder) {
  const castellan = (...args) => run(folder, join(folder, 'node_modules/.bin/castellan'), ...args);
  assert.equal(castellan('--version').trim(), manifest().version);

  // The table worker reads the spreadsheet, and the server then loads the type from CONTENT_DIR.
  mkdirSync(join(folder, 'content'));
  writeFileSync(join(folder, 'pets.csv'), 'id,name,speed\nfox,Fox,7\nowl,Owl,9\n');
  writeFileSync(join(folder, 'content/pets.graphql'), castellan('table', 'infer', 'pets.csv'));
  writeFileSync(
    join(folder, '.env'),
    `CONTENT_DIR=content\nADMIN_USERNAME=${OWNER.username}\nADMIN_PASSWORD=${OWNER.password}\n`,
  );

  const { url, stop } = await startCastellan([...CASTELLAN, 'start', '--sample'], { cwd: folder });
  try {
    await tryPage(`${url}/admin/`);
    await tryPage(`${url}/play/`);
    await tryApis(url);
  } finally {
    await stop();
  }
  assert.ok(existsSync(join(folder, 'data/database/PG_VERSION')), 'The data is not in the folder that it started in.');
}

async function get(url, type) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} answered ${response.status}.`);
  assert.match(response.headers.get('content-type'), type);
  return response.text();
}

async function tryPage(url) {
  const html = await get(url, /html/);
  for (const [extension, type] of Object.entries({ js: /javascript/, css: /css/ })) {
    const links = [...html.matchAll(new RegExp(`(?:src|href)="([^"]+\\.${extension})"`, 'g'))];
    assert.ok(links.length > 0, `${url} names no .${extension} file.`);
    for (const [, link] of links) await get(new URL(link, url), type);
  }
}

async function tryApis(url) {
  const { admin, upload } = await signInStaff(url, OWNER);
  await admin('mutation { createPet(input: { id: "fox", name: "Fox", speed: 7 }) { id } }');
  await admin('mutation { publish(note: "Pets", acceptWarnings: true) { version } }');

  const { pets, levels } = await graphqlClient(`${url}/graphql`)('{ pets { name speed } levels { imageUrl } }');
  assert.deepEqual(pets, [{ name: 'Fox', speed: 7 }]);
  await get(new URL(levels[0].imageUrl, url), /svg/);

  const png = sharp({ create: { width: 3, height: 2, channels: 3, background: 'teal' } }).png();
  assert.equal((await upload('/admin/pictures?name=teal.png', await png.toBuffer())).width, 3);
}
