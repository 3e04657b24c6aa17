import { invalidContent, validateContent, writeRelease, type Release, type Row } from '../../content';
import { addTime, DAY } from '../../core/clock';
import type { Command } from '../../core/command';
import { say } from '../../core/messages';
import type { DemoRelease } from '../../modules/demo-part';
import type { Module } from '../../modules/module';
import { publishSampleGame } from '../sample';
import { DEMO_DAYS } from './population';

export interface PastRelease {
  since: Date;
  release: Release;
}

/** Publishes the sample game and these edits of it as if that had happened over the month. The oldest comes first. */
export async function publishPast(command: Command, modules: Module[], edits: DemoRelease[]): Promise<PastRelease[]> {
  const { tx, content } = command;
  const launch = addTime(command.now, -DEMO_DAYS * DAY);
  await publishSampleGame({ ...command, now: launch }, modules);
  await tx.release.updateMany({ where: { publishedAt: { gt: launch } }, data: { publishedAt: launch } });

  let draft = await content.lockDraft(command);
  const past = [{ since: launch, release: draft.live }];
  for (const { daysAgo, note, fields, isNew, ...address } of edits.toSorted((a, b) => b.daysAgo - a.daysAgo)) {
    const before = draft.live.row(address);
    if (!before && !isNew) continue;
    const changes = [{ ...address, before, data: { id: address.rowId, ...before, ...fields } as Row }];
    const problems = validateContent(draft.live.with(changes));
    if (problems.length > 0) throw invalidContent(say('demoInvalid', { note }), problems);

    const since = addTime(command.now, -daysAgo * DAY);
    await writeRelease({ ...command, now: since }, draft, changes, { kind: 'PUBLISH', note });
    draft = await content.lockDraft(command);
    past.push({ since, release: draft.live });
  }
  return past;
}
