import { SECOND } from '../../core/clock';
import type { Command } from '../../core/command';
import { PastLedger } from '../../features/economy/wallet';
import type { DemoPart, Visit } from '../../modules/demo-part';
import { seededDice } from '../../modules/dice';
import type { Module } from '../../modules/module';
import { publishPast } from './past-releases';
import { populate } from './population';

const SEED = 7;

/** Says how many players it made. */
export async function simulate(command: Command, modules: Module[], parts: DemoPart[]): Promise<number> {
  const { tx, now } = command;
  const edits = parts.flatMap(({ releases = [] }) => releases);
  const releases = await publishPast(command, modules, edits);

  const dice = seededDice(SEED);
  const { players, sittings } = populate(
    dice,
    now,
    edits.map(({ daysAgo }) => daysAgo),
  );
  const ledger = new PastLedger(() => dice.id());
  const running = parts.map((part) => part.begin({ dice, ledger, now, players }));

  for (const { player, at } of sittings) {
    const release = releases.findLast(({ since }) => since <= at)?.release;
    if (!release) throw new Error('A demo player came before the game was published.');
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
  return players.length;
}
