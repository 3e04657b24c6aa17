import { expect, test } from 'vitest';
import { startServer } from './harness';

test('a server inherits no row, sequence or table from the one before it', async () => {
  const first = await startServer();
  const state = async (server) => [
    await server.db.release.count(),
    await server.db.staff.count(),
    await server.db.role.findMany({ orderBy: { id: 'asc' } }),
    await server.db.auditLog.findMany({ select: { sequence: true } }),
    await server.db.$queryRaw`SELECT to_regclass('leftover')::text AS leftover`,
  ];
  const fresh = await state(first);
  await first.close();

  const withRows = await startServer({ sample: true });
  await withRows.staff('viewer');
  await withRows.db.role.delete({ where: { id: 'support' } });
  await withRows.close();

  const withTable = await startServer();
  expect(await state(withTable)).toEqual(fresh);
  await expect(withRows.db.staff.count()).rejects.toThrow(/closed/);
  await withTable.db.$executeRaw`CREATE TABLE leftover (id int)`;
  await withTable.close();

  expect(await state(await startServer())).toEqual(fresh);
});

test('a server on disk keeps its data over a restart', async () => {
  const server = await startServer({ onDisk: true });
  const viewer = await server.staff('viewer', 'kept');
  await server.restart();
  expect(await viewer.query('{ viewer { username } }')).toEqual({ viewer: { username: 'kept' } });
});
