import { graphql } from 'graphql';
import { mixOf, type Audiences, type Overlay, type Release } from '../../../content';
import { ANONYMOUS, rejected, type Actor } from '../../../core/actor';
import { ALONE } from '../../../core/command';
import type { Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { createLoad } from '../../../core/load';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';
import { formatError } from '../../../graphql/format-error';
import { gateAt } from '../../messages/maintenance';
import { banRejection, clientOf, lockAccounts, recordActivity, resolvePlayerNames } from '../../players/accounts';
import { chooseContent } from './choose-content';
import { judgeSegments } from './overlays/judge-segments';
import { overlaidRows } from './overlays/overlaid-rows';
import { standingsOn, type Visitor } from './overlays/standings';
import { rehearse } from './rehearse';
import { startUpQuery } from './start-up-query';
import type { PreviewArgs, StartUpPreview } from './types';

async function findPlayer(reader: Tx, name: string, at: Date): Promise<{ id: string; actor: Actor }> {
  const [id] = (await resolvePlayerNames(reader, [name])).accountIds;
  if (!id) throw invalidField('player', say('matchesNoPlayer', { name }), 'unknownPlayer');
  const ban = banRejection(await reader.account.findUniqueOrThrow({ where: { id } }), at);
  return { id, actor: ban ? rejected(ban) : { kind: 'PLAYER', id, name: id, permissions: new Set() } };
}

function releaseOf({ content }: Services, base: Release, overlays: Overlay[]): Release {
  if (overlays.length === 0 || base === content.live) return content.mixes.of(base, overlays);
  // Not among the mixes that players are served, where its version may come to mean other content.
  return mixOf(base, overlays);
}

/** Whoever is asked about is served this release, and is counted in nothing. */
function servingOnly(audiences: Audiences, release: Release): Audiences {
  const [now, later] = [() => release, () => Promise.resolve(release)];
  return Object.assign(Object.create(audiences) as Audiences, { lastServed: now, serve: later, servedTo: later });
}

/** Runs the game API's own resolvers under another clock and release, so that the answer cannot drift from theirs. */
export async function previewStartUp(
  { services, actor: viewer, caller }: Context,
  args: PreviewArgs,
): Promise<StartUpPreview> {
  const now = services.clock.now();
  const at = args.at ?? now;
  const player = args.player?.trim() ? await findPlayer(services.db.client, args.player, at) : undefined;
  const { base, unpublished, changeSets } = await chooseContent(services, args);
  const headers = new Map([
    ['accept-language', args.language],
    ['x-client-platform', args.platform],
    ['x-client-version', args.clientVersion],
  ]);
  const claiming = { ...caller, header: (name: string) => headers.get(name) ?? undefined };
  /** Segments read what a client last claimed, and when. The locks are taken in the order of a command. */
  async function arrive(tx: Tx, accountId: string): Promise<void> {
    await lockAccounts(tx, [accountId]);
    await recordActivity(tx, [accountId], at, clientOf(claiming));
  }
  const visitor: Visitor | undefined = player && {
    accountId: player.id,
    judge: (segmentIds) =>
      rehearse(services.db, async ({ client }) => {
        await arrive(client, player.id);
        return judgeSegments(
          client,
          { content: base, catalog: services.catalog, now: at },
          viewer,
          segmentIds,
          player.id,
        );
      }),
  };
  const { standings, laid } = await standingsOn(services, { base, at, changeSets, isPast: at < now }, visitor);
  const release = releaseOf(services, base, laid);
  const schema = await services.content.schemas.of('game', release.gameModel);
  const { query, withheld } = startUpQuery(schema, viewer, player !== undefined);

  const { data, errors } = await rehearse(services.db, async (db) => {
    // An announcement may be for a segment too.
    if (player && [...headers.values()].some(Boolean)) await arrive(db.client, player.id);
    const audiences = servingOnly(services.audiences, release);
    const scope = { content: services.content, catalog: services.catalog, audiences, release };
    // The copies in memory hold only what has not ended by the real clock.
    const then: Services = {
      ...services,
      db,
      audiences,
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
      caller: claiming,
    };
    return graphql({ schema, source: query, contextValue });
  });
  const response = toJson({ errors: errors?.map((error) => formatError(error, services.log, caller)), data });
  const tests = laid.filter(({ named }) => named.kind === 'TEST').map(({ named }) => named.name);
  const changeSetNotes = [...changeSets.map(({ note }) => note), ...tests];
  return {
    query,
    response,
    at,
    unpublished,
    withheld,
    changeSetNotes,
    standings,
    ...overlaidRows(base, release, laid),
  };
}
