import { SECOND } from '../../core/clock';
import type { Command } from '../../core/command';
import type { Services } from '../../core/services';
import { PastLedger } from '../../features/economy/wallet';
import { experiments } from '../../features/live-ops/experiments';
import type { DemoPart, Visit } from '../../modules/demo-part';
import { seededDice } from '../../modules/dice';
import { beginCampaigns, demoSegment } from './past-campaigns';
import { publishPast } from './past-releases';
import { populate } from './population';

const SEED = 7;

/** Says how many players it made. */
export async function simulate(command: Command, { modules, features }: Services, parts: DemoPart[]): Promise<number> {
  const { tx, now } = command;
  const edits = parts.flatMap(({ releases = [] }) => releases);
  // A studio's own table may have taken the name of segments, campaigns or experiments.
  const hasCampaigns = features.includes(experiments);
  const releases = await publishPast(command, modules, hasCampaigns ? [demoSegment, ...edits] : edits);
  const campaigns = hasCampaigns ? await beginCampaigns(command) : undefined;

  const dice = seededDice(SEED);
  const { players, sittings } = populate(
    dice,
    now,
    edits.map(({ daysAgo }) => daysAgo),
  );
  const ledger = new PastLedger(() => dice.id());
  const running = parts.map((part) => part.begin({ dice, ledger, now, players }));

  for (const { player, at } of sittings) {
    const live = releases.findLast(({ since }) => since <= at)?.release;
    if (!live) throw new Error('A demo player came before the game was published.');
    const release = campaigns?.serve(live, player.id, at) ?? live;
    const visit: Visit = {
      ...{ player, accountId: player.id, character: player.character, release, at },
      pass(seconds) {
        const later = visit.at.getTime() + Math.round(seconds * SECOND * (0.5 + dice.next()));
        return (visit.at = new Date(Math.min(later, now.getTime())));
      },
    };
    for (const part of running) part.play(visit);
  }

  for (const part of running) await part.store(tx);
  await ledger.store(tx);
  await campaigns?.store();
  return players.length;
}
