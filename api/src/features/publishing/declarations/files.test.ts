import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { startServer } from '../../../../test/harness';
import { scratchFolder } from '../../../../test/helpers/backup';
import { editor, fetchSnapshot } from '../../../../test/helpers/content';
import { declare, DELETE, listDeclarations, SAVE, table } from '../../../../test/helpers/declarations';
import { transfers } from '../../../../test/helpers/transfer';
import { writeDeclarations } from '../../../cli/content-declarations';

it("moves the console's tables to CONTENT_DIR with their rows, and loses none to a stale file", async () => {
  const folder = await scratchFolder();
  writeFileSync(join(folder, 'owners.graphql'), table('Owner', 'name: String'));
  const server = await startServer({ env: { MODULES: 'none', CONTENT_DIR: folder } });
  const edit = editor(server.owner);
  const print = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const write = (options = {}) => writeDeclarations(folder, { url: server.url, token: server.owner.token, ...options });
  const pets = (...more: string[]) => `${table('Pet', 'ownerId: ID @reference(to: "Owner")', ...more)}
    extend type Owner { petId: ID @reference(to: "Pet") }
    extend type LocalizedText @languages(chosen: ["ja"]) { ja: String }`;

  const refusal = (name: string) => server.owner.error(SAVE, { name, sdl: table('Owner', 'age: Int') });
  expect((await refusal('mine')).message).toContain('Owner is declared in the file owners.graphql');
  expect((await refusal('owners.graphql')).code).toBe('NOT_ALLOWED');
  await declare(server.owner, 'pets', pets());
  await expect(write()).rejects.toThrow('The draft changes pets');
  await write({ draft: true });
  await declare(server.owner, 'pets', pets('luck: Int @serverOnly'));
  await edit.create('pet', { id: 'fox', luck: 7 });
  await edit.create('owner', { id: 'ann', petId: 'fox' });
  const version = await edit.publish();
  const { tables } = await fetchSnapshot(server);

  const all = await transfers(server).download('format=json&stamped=false');
  expect(JSON.parse(String(all))._declarations).toEqual([{ declaration: 'pets', sdl: pets('luck: Int @serverOnly') }]);
  const workbook = await transfers(server).download('format=xlsx');
  expect(await transfers(server).apply('all.xlsx', workbook)).toMatchObject({ added: 0, changed: 0 });

  await expect(write()).rejects.toThrow('holds something else');
  const stale = readFileSync(join(folder, 'pets.graphql'));
  await write({ force: true });
  print.mockRestore();
  const fresh = readFileSync(join(folder, 'pets.graphql'));
  writeFileSync(join(folder, 'pets.graphql'), stale);
  await expect(server.restart()).rejects.toThrow('but lacks Pet.luck');
  writeFileSync(join(folder, 'pets.graphql'), fresh);
  await server.restart();

  expect(await listDeclarations(server.owner)).toMatchObject([
    { name: 'pets', supersededBy: 'pets.graphql', tables: [] },
    { name: 'owners.graphql', isFile: true, tables: ['owners'] },
    { name: 'pets.graphql', isFile: true, tables: ['pets'] },
  ]);
  await server.owner.query(DELETE, { name: 'pets', withRows: true });
  await edit.publish();
  expect((await fetchSnapshot(server)).tables).toEqual(tables);
  await edit.rollback(version);
  expect(await server.owner.query('{ pet(id: "fox") { luck } }')).toEqual({ pet: { luck: 7 } });
});

it('keeps its name against a module that comes later, and does not start without a table that it needs', async () => {
  const server = await startServer({ env: { MODULES: 'puzzle' } });
  await declare(server.owner, 'chapters', table('Chapter', 'levelId: ID @reference(to: "Level")'));
  await editor(server.owner).create('chapter', { id: 'one' });
  await editor(server.owner).publish();

  await expect(server.restart({ env: { MODULES: 'none' } })).rejects.toThrow(
    'chapters, line 3: levelId refers to Level',
  );
  await server.restart({ env: { MODULES: 'puzzle,adventure' } });
  expect(server.app.services.displaced).toMatchObject([{ module: 'adventure' }]);
  expect(await server.game().query('{ chapters { id levelId } }')).toEqual({
    chapters: [{ id: 'one', levelId: null }],
  });
});
