import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { editor, fetchSnapshot, level } from '../../../../test/helpers/content';
import { onPostgres, useServer } from '../../../../test/harness';
import { eventually } from '../../../../test/support/wait';

const server = useServer({
  sdl: `type Pose { caption: String! }
    type Pet @collection(plural: "pets", title: "name") { id: ID! name: String! poses: [Pose!]! }`,
});

const DELETE = 'mutation ($id: ID!) { deletePicture(id: $id, reason: "test") { name } }';
const USES = 'query ($id: ID!) { pictureUses(id: $id) { nodes { rowId path inDraft live lastVersion } } }';

const ANIMATED_AVIF_OPENING = Buffer.from('\0\0\0\x20ftypavis\0\0\0\0avismsf1miafMA1B', 'latin1');

let lastWidth = 10;
/** Each call makes other bytes. */
const draw = (format = 'png', width = ++lastWidth, height = 8) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .toFormat(format)
    .toBuffer();

async function upload(body, name = 'picture.png', client = server.owner) {
  const headers = client.token ? { authorization: `Bearer ${client.token}` } : {};
  const response = await fetch(`${server.url}/admin/pictures?name=${name}`, { method: 'POST', body, headers });
  const answer = await response.json();
  return { status: response.status, ...answer, message: answer.errors?.[0].message };
}

const get = (path, headers = {}) => fetch(server.url + path, { headers });
const usesOf = async (id) => (await server.owner.query(USES, { id })).pictureUses.nodes;

describe('uploading', () => {
  it.each(['png', 'jpeg', 'gif', 'webp', 'avif'])('serves %s as what its bytes are, not its name', async (format) => {
    const bytes = await draw(format);
    const { path, url } = await upload(bytes, 'page.html');
    const response = await fetch(url, { headers: { origin: 'https://game.example' } });

    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': `image/${format}`,
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
      'cache-control': expect.stringContaining('immutable'),
      'access-control-allow-origin': '*',
    });
    expect((await get(path, { 'if-none-match': response.headers.get('etag') })).status).toBe(304);
    expect((await get(path.replace(/\w+$/, 'html'))).status).toBe(404);
  });

  it('measures a picture as it is shown, and makes a thumbnail', async () => {
    const turned = sharp(await draw('png', 1000, 500)).withMetadata({ orientation: 6 });
    const picture = await upload(await turned.jpeg().toBuffer());
    const thumbnail = await get(picture.path.replace('.jpg', '.thumb.webp'));

    expect(picture).toMatchObject({ width: 500, height: 1000 });
    expect(await sharp(await thumbnail.arrayBuffer()).metadata()).toMatchObject({ width: 160, height: 320 });
  });

  it('keeps the same bytes once, finds them by name or address, and audits each upload', async () => {
    const bytes = await draw();
    const both = await Promise.all([upload(bytes, 'Twin.png'), upload(bytes, 'Twin.png')]);

    expect(both.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
    for (const search of ['twin', both[0].url]) {
      const query = 'query ($search: String) { pictures(search: $search) { nodes { path size uploaderName } } }';
      const { pictures } = await server.owner.query(query, { search });
      expect(pictures.nodes).toEqual([{ path: both[0].path, size: bytes.length, uploaderName: 'owner' }]);
    }
    expect(await server.db.auditLog.count({ where: { action: 'uploadPicture', targetId: both[0].id } })).toBe(2);
  });

  it.each([
    ['an SVG', () => '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', /SVG files are not accepted/],
    ['a TIFF', () => draw('tiff'), /not a PNG, JPEG/],
    ['a page behind a signature', () => 'GIF89a<html></html>', /damaged/],
    ['half a picture', async () => (await draw('png', 900, 900)).subarray(0, 2000), /damaged/],
    ['an animated AVIF', () => ANIMATED_AVIF_OPENING, /Animated AVIF is not supported/],
    ['half an AVIF', async () => (await draw('avif')).subarray(0, 100), /damaged/],
    ['too many pixels', () => draw('png', 5001, 5000), /5001 × 5000 pixels/],
    ['too many bytes', () => Buffer.alloc(10 * 2 ** 20 + 1), /limit of 10 MB/],
    ['nothing', () => '', /empty/],
  ])('refuses %s', async (_name, make, sentence) => {
    const before = await server.db.picture.count();
    expect(await upload(await make())).toMatchObject({ status: 400, message: expect.stringMatching(sentence) });
    expect(await server.db.picture.count()).toBe(before);
  });

  it('needs the permission to edit content', async () => {
    expect((await upload(await draw(), 'a.png', server.admin())).status).toBe(401);
    expect((await upload(await draw(), 'a.png', await server.staff('viewer'))).status).toBe(403);
  });
});

describe('deleting', () => {
  it('is refused while the draft names the picture, at any depth', async () => {
    const { id, path } = await upload(await draw());
    const edit = editor(server.owner);
    await edit.create('pet', { id: 'rex', name: 'Rex', poses: [{ caption: 'Sit' }, { caption: `![](${path})` }] });

    expect(await usesOf(id)).toEqual([
      { rowId: 'rex', path: 'poses.1.caption', inDraft: true, live: false, lastVersion: null },
    ]);
    expect((await server.owner.error(DELETE, { id })).message).toContain('pet "Rex" in the draft');

    expect((await get(path)).status).toBe(200);
    await edit.remove('pet', 'rex');
    await server.owner.query(DELETE, { id });
    expect((await get(path)).status).toBe(404);
    expect((await server.owner.error(DELETE, { id })).code).toBe('NOT_FOUND');
  });

  it('is refused for good once a release has used it', async () => {
    const { id, path } = await upload(await draw());
    const edit = editor(server.owner);
    await edit.create('level', level(1, { imageUrl: path }));
    const lastVersion = await edit.publish();
    expect(await usesOf(id)).toMatchObject([{ inDraft: true, live: true, lastVersion }]);
    await edit.update('level', 'level-1', { hint1: 'other' });
    expect(await usesOf(id)).toMatchObject([{ inDraft: true, live: true, lastVersion }]);
    await edit.update('level', 'level-1', { imageUrl: 'https://cdn.example/a.png' });
    expect(await usesOf(id)).toMatchObject([{ inDraft: false, live: true, lastVersion }]);
    await edit.publish();

    expect(await server.owner.error(DELETE, { id })).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining(`in release ${lastVersion}`),
      users: [{ rowId: 'level-1', inDraft: false, live: false }],
    });
  });

  it.runIf(onPostgres)('waits for a save that is under way, and then sees it', async () => {
    const { id, path } = await upload(await draw());
    let refusal;
    await server.database.transaction(async (tx) => {
      await tx.sql`SELECT 1 FROM "ContentState" FOR UPDATE`;
      const data = { name: 'Late', poses: [{ caption: path }] };
      await tx.draftEdit.create({ data: { collection: 'pets', rowId: 'late', data, authors: {} } });
      refusal = server.owner.error(DELETE, { id });
      const waiting = () => server.db.$queryRaw`
        SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      await eventually(async () => expect(await waiting()).toHaveLength(1));
    });
    expect((await refusal).message).toContain('pet "Late"');
    await server.db.draftEdit.deleteMany({ where: { rowId: 'late' } });
  });

  it.runIf(onPostgres)('reaches another process that has served the picture', async () => {
    const sibling = await server.sibling();
    const { id, path } = await upload(await draw());
    const status = async () => (await fetch(sibling.url + path)).status;
    expect(await status()).toBe(200);
    await server.owner.query(DELETE, { id });
    await eventually(async () => expect(await status()).toBe(404));
    await sibling.close();
  });
});

describe('publishing', () => {
  it('warns of a picture that this server lacks, until it is uploaded', async () => {
    const bytes = await draw();
    const { id, path } = await upload(bytes);
    await server.owner.query(DELETE, { id });
    await editor(server.owner).create('level', level(2, { imageUrl: path, hint1: `https://cdn.example${path}` }));
    const warnings = async () =>
      (await server.owner.query('{ pendingChanges { warnings { rowId path } } }')).pendingChanges.warnings;

    expect(await warnings()).toEqual([{ rowId: 'level-2', path: 'imageUrl' }]);
    await upload(bytes);
    expect(await warnings()).toEqual([]);
  });

  it('gives clients the address under PUBLIC_URL, in a release of its own, and keeps the path', async () => {
    const { path } = await upload(await draw());
    await editor(server.owner).create('level', level(3, { imageUrl: path }));
    const version = await editor(server.owner).publish();
    expect((await fetchSnapshot(server)).tables.levels.at(-1).imageUrl).toBe(path);

    await server.restart({ env: { PUBLIC_URL: 'https://game.example' } });
    expect(await fetchSnapshot(server, version)).toMatchObject({ version: version + 1, full: true });
    const { levels } = await server.game().query('{ levels { imageUrl } }');
    expect(levels[0].imageUrl).toBe('https://cdn.example/a.png');
    expect(levels.at(-1).imageUrl).toBe(`https://game.example${path}`);
    expect((await server.owner.query('{ level(id: "level-3") { imageUrl } }')).level.imageUrl).toBe(path);
  });
});
