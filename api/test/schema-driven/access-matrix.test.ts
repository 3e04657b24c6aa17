import { Query, Resolver } from 'type-graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { ALL_MODULES, startServer, useServer, type Client } from '../harness';
import { codesOf, directiveOf, newPlayer, staySignedIn } from './callers';
import { Examples } from './examples';
import { seededRandom } from './hostile';
import { operationsOf, type Operation } from './operations';
import { fingerprintTables, takeChangedTables, watchTables } from './table-watch';

/** Stated here, so that the matrix does not take the server's word for what a role holds. */
const ROLES = {
  viewer: { may: ['levels', 'releases'], mayNot: ['createLevel', 'publish', 'createStaff'] },
  support: { may: ['viewer'], mayNot: ['createLevel', 'publish', 'rollback', 'createStaff'] },
  operator: { may: ['createLevel', 'publish', 'rollback'], mayNot: ['createStaff', 'updateTeamPolicy'] },
  owner: { may: ['publish', 'createStaff', 'updateTeamPolicy', 'auditLogs'], mayNot: [] },
};

describe('every root field', () => {
  const server = useServer({ sample: true, env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off' } });
  beforeAll(() => watchTables(server.db));
  const examples = new Examples(seededRandom(1), 0);
  const closed = (api) =>
    operationsOf(server.app.schemas[api]).filter(
      (operation) => !directiveOf(server.app.schemas[api], operation, 'public'),
    );
  const permissionOf = (operation) => directiveOf(server.app.schemas.admin, operation, 'requires').permission;
  const names = (operations) => operations.map(({ field }) => field.name);

  /** Real ids and revisions, so that an operation that was let through would have had an effect. */
  async function learnRecords() {
    const { viewer } = await server.owner.query('{ viewer { id } }');
    for (const { kind, wide } of operationsOf(server.app.schemas.admin)) {
      if (kind === 'query') examples.learn((await server.owner.raw(wide)).body.data, [viewer.id]);
    }
  }

  async function expectRefused(client: Client, operations: Operation[], codes: string[]) {
    const before = await fingerprintTables(server.db);
    await takeChangedTables(server.db);
    for (const operation of operations) {
      const { name } = operation.field;
      const { body } = await client.raw(operation.narrow, examples.variablesFor(operation));
      expect(codesOf(body)[0], name).toBeOneOf(codes);
      expect(body.data?.[name] ?? null, name).toBeNull();
      if (operation.kind === 'mutation') expect(await takeChangedTables(server.db), name).toEqual([]);
    }
    expect(await fingerprintTables(server.db)).toEqual(before);
  }

  async function expectRefusedAndAudited(
    client: Client,
    operations: Operation[],
    code: string,
    actorId: string | null,
  ) {
    await expectRefused(client, operations, [code]);
    const entries = await server.db.auditLog.findMany({
      where: { actorId, outcome: 'REFUSED' },
      orderBy: { sequence: 'asc' },
    });
    expect(entries.map(({ action }) => action)).toEqual(names(operations.filter(({ kind }) => kind === 'mutation')));
  }

  test('is watched: a change shows, unless it was rolled back', async () => {
    await takeChangedTables(server.db);
    const undone = server.database.transaction(async (tx) => {
      await tx.staffSession.deleteMany();
      throw new Error('Undo');
    });
    await expect(undone).rejects.toThrow('Undo');
    await server.db.secret.create({ data: { name: 'watched', value: 'watched' } });
    expect(await takeChangedTables(server.db)).toEqual(['Secret']);
  });

  test('of the admin API refuses a stranger, unless it is public', async () => {
    await learnRecords();
    expect(names(closed('admin'))).toContain('publish');
    await expectRefusedAndAudited(server.admin(), closed('admin'), 'UNAUTHENTICATED', null);
  });

  test("refuses an unknown token and the other API's tokens, unless it is public", async () => {
    const player = await newPlayer(server);
    await expectRefused(server.admin(player.token ?? 'unknown'), closed('admin'), ['UNAUTHENTICATED']);
    for (const token of [undefined, 'unknown', server.owner.token]) {
      await expectRefused(server.game(token), closed('game'), ['UNAUTHENTICATED']);
    }
  });

  test.each(Object.entries(ROLES))(
    'of the admin API follows the permissions of the %s role',
    async (role, { may, mayNot }) => {
      await learnRecords();
      const client = await server.staff(role);
      const { viewer } = await client.query('{ viewer { id permissions } }');
      const holds = (operation) => ['signedIn', ...viewer.permissions].includes(permissionOf(operation));
      const allowed = closed('admin').filter(holds);
      const refused = closed('admin').filter((operation) => !holds(operation));
      expect(names(allowed)).toEqual(expect.arrayContaining(may));
      expect(names(refused)).toEqual(expect.arrayContaining(mayNot));
      if (role === 'owner') expect(names(refused)).toEqual([]);
      if (role === 'viewer') {
        const writes = allowed.filter(
          (operation) => operation.kind === 'mutation' && permissionOf(operation) !== 'signedIn',
        );
        expect(names(writes)).toEqual([]);
      }

      await expectRefusedAndAudited(client, refused, 'FORBIDDEN', viewer.id);

      const send = staySignedIn(() => server.staff(role));
      for (const operation of allowed) {
        const { body } = await send(operation.narrow, examples.variablesFor(operation));
        expect(codesOf(body)[0], operation.field.name).not.toBeOneOf([
          'UNAUTHENTICATED',
          'FORBIDDEN',
          'INTERNAL_SERVER_ERROR',
        ]);
      }
    },
  );
});

test.each(['adminResolvers', 'gameResolvers'])('a root field without a directive in %s stops start-up', async (key) => {
  @Resolver()
  class Forgetful {
    @Query(() => String)
    leftOpen() {
      return 'open';
    }
  }
  await expect(startServer({ modules: [{ name: 'forgetful', features: [{ [key]: [Forgetful] }] }] })).rejects.toThrow(
    /Query\.leftOpen .* needs @public, @player or @requires/,
  );
});
