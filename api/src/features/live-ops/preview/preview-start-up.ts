import { graphql } from 'graphql';
import { ANONYMOUS, rejected, type Actor } from '../../../core/actor';
import { ALONE } from '../../../core/command';
import { runWithClosing, type Database, type Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { createLoad } from '../../../core/load';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';
import { formatError } from '../../../graphql/format-error';
import { gateAt } from '../../messages/maintenance';
import { banRejection, resolvePlayerNames } from '../../players/accounts';
import { chooseContent } from './choose-content';
import { startUpQuery } from './start-up-query';
import type { PreviewArgs, StartUpPreview } from './types';

async function findPlayer(reader: Tx, name: string, at: Date): Promise<{ id: string; actor: Actor }> {
  const [id] = (await resolvePlayerNames(reader, [name])).accountIds;
  if (!id) throw invalidField('player', say('matchesNoPlayer', { name }), 'unknownPlayer');
  const ban = banRejection(await reader.account.findUniqueOrThrow({ where: { id } }), at);
  return { id, actor: ban ? rejected(ban) : { kind: 'PLAYER', id, name: id, permissions: new Set() } };
}

class Rehearsed<Result> extends Error {
  constructor(readonly result: Result) {
    super();
  }
}

/** A start-up opens the wallets that a player lacks, so it runs on a database that forgets. */
function rehearse<Result>(db: Database, work: (forgetful: Database) => Promise<Result>): Promise<Result> {
  const rolledBack = db.transaction(async (tx) => {
    const forgetful: Database = {
      ...db,
      client: tx as Database['client'],
      transaction: (inner) => runWithClosing(tx, inner),
    };
    throw new Rehearsed(await work(forgetful));
  });
  return rolledBack.catch((error: unknown) => {
    if (error instanceof Rehearsed) return error.result as Result;
    throw error;
  });
}

/** Runs the game API's own resolvers under another clock and release, so that the answer cannot drift from theirs. */
export async function previewStartUp(
  { services, actor: viewer, caller }: Context,
  args: PreviewArgs,
): Promise<StartUpPreview> {
  const at = args.at ?? services.clock.now();
  const player = args.player?.trim() ? await findPlayer(services.db.client, args.player, at) : undefined;
  const { release, unpublished, changeSets } = await chooseContent(services, args, player?.id);
  const schema = await services.content.schemas.of('game', release.gameModel);
  const { query, withheld } = startUpQuery(schema, viewer, player !== undefined);
  const headers = new Map([
    ['accept-language', args.language],
    ['x-client-platform', args.platform],
    ['x-client-version', args.clientVersion],
  ]);

  const { data, errors } = await rehearse(services.db, async (db) => {
    const scope = { content: services.content, catalog: services.catalog, audiences: services.audiences, release };
    // The copies in memory hold only what has not ended by the real clock.
    const then: Services = {
      ...services,
      db,
      // A batch would commit.
      batches: { join: () => Promise.resolve(ALONE) },
      // The player's own command may have its turn, and be waiting for this transaction.
      load: { ...services.load, commands: createLoad(services.config).commands },
      clock: { now: () => at },
      scopeFor: () => scope,
      servingOf: () => undefined,
      board: undefined,
      gateRules: undefined,
    };
    const contextValue: Context = {
      ...scope,
      services: { ...then, gate: await gateAt(then) },
      actor: player?.actor ?? ANONYMOUS,
      caller: { ...caller, header: (name) => headers.get(name) ?? undefined },
    };
    return graphql({ schema, source: query, contextValue });
  });
  const response = toJson({ errors: errors?.map((error) => formatError(error, services.log, caller)), data });
  return { query, response, at, unpublished, withheld, changeSetNotes: changeSets.map(({ note }) => note) };
}
