import { SYSTEM } from '../../../core/actor';
import type { Retention } from '../../../core/background';
import { addTime, DAY, MINUTE } from '../../../core/clock';
import { requireAsShown, runCommand, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { MaintenanceWindow } from '../../../core/database';
import { invalidField, notFound, Refusal } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { requireTimeZone } from '../../../core/time-zone';
import { notifyEveryone } from '../../players/accounts';
import { parseTranslations } from '../../shared/translations';
import { changeGate, currentWindow, isOn, whereOn } from './gate-rules';
import type { MaintenanceInput } from './types';

/** Whichever process marks a window as told is the one that tells the players. */
async function tellOfBeginning(command: Command): Promise<void> {
  const { tx, now } = command;
  const [begun] = await tx.maintenanceWindow.updateManyAndReturn({
    where: { ...whereOn(now), notifiedAt: null },
    data: { notifiedAt: now },
  });
  if (!begun) return;
  const testers = (await tx.maintenanceTester.findMany()).map(({ accountId }) => accountId);
  notifyEveryone(command, { kind: 'MAINTENANCE', until: begun.endsAt?.toISOString() }, testers);
}

export async function tellOfScheduledBeginning(services: Services): Promise<void> {
  const now = services.clock.now();
  if (!services.gateRules?.value.windows.some((window) => isOn(window, now) && !window.notifiedAt)) return;
  await runCommand(services, { action: 'beginMaintenance', actor: SYSTEM, audited: false }, async (command) => {
    await changeGate(command);
    await tellOfBeginning(command);
  });
}

/** A caller who means now may have a clock that runs this far behind. */
const CLOCK_TOLERANCE = MINUTE;

function parseInput(input: MaintenanceInput, now: Date) {
  const { title, body, translations, startsAt: wanted, endsAt = null, timeZone } = input;
  requireTimeZone('input.timeZone', timeZone);
  if (wanted && wanted < addTime(now, -CLOCK_TOLERANCE)) throw invalidField('input.startsAt', say('startHasPassed'));
  // The record says when players were really turned away.
  const startsAt = wanted && wanted > now ? wanted : now;
  if (endsAt && endsAt <= now) throw invalidField('input.endsAt', say('future'), 'future');
  if (endsAt && endsAt <= startsAt) throw invalidField('input.endsAt', say('afterStart'), 'afterStart');
  return {
    title,
    body,
    translations: parseTranslations(translations, 'input.translations'),
    startsAt,
    endsAt,
    timeZone,
  };
}

async function saved(command: Command, window: MaintenanceWindow): Promise<MaintenanceWindow> {
  command.describe({ targetType: 'MaintenanceWindow', targetId: window.id, after: window });
  await tellOfBeginning(command);
  return window;
}

export async function startMaintenance(command: Command, input: MaintenanceInput): Promise<MaintenanceWindow> {
  const { tx, now, actor } = command;
  const fields = parseInput(input, now);
  await changeGate(command);
  // Two people who react to one outage would otherwise make two records of it, and compensate twice.
  if (fields.startsAt <= now && (await tx.maintenanceWindow.count({ where: whereOn(now) })) > 0) {
    throw new Refusal('CONFLICT', say('maintenanceOn'));
  }
  return saved(
    command,
    await tx.maintenanceWindow.create({ data: { ...fields, id: newId(), authorName: actor.name } }),
  );
}

async function lockUnended(command: Command, id: string): Promise<MaintenanceWindow> {
  await changeGate(command);
  const window = await command.tx.maintenanceWindow.findUnique({ where: { id } });
  if (!window) throw notFound('maintenance window', id);
  if (window.endsAt && window.endsAt <= command.now) throw new Refusal('CONFLICT', say('maintenanceEnded'));
  command.describe({ targetType: 'MaintenanceWindow', targetId: id, before: window });
  return window;
}

export async function updateMaintenance(command: Command, id: string, input: MaintenanceInput) {
  const { tx, now } = command;
  const window = await lockUnended(command, id);
  const { startsAt = window.startsAt, endsAt = window.endsAt, ...text } = input;
  const hasBegun = isOn(window, now);
  if (hasBegun && startsAt && startsAt > now) throw invalidField('input.startsAt', say('fixedOnceBegun'));
  const fields = parseInput({ ...text, startsAt: hasBegun ? null : startsAt, endsAt }, now);
  const data = {
    ...fields,
    startsAt: hasBegun ? undefined : fields.startsAt,
    translations: input.translations === undefined ? undefined : fields.translations,
  };
  return saved(command, await tx.maintenanceWindow.update({ where: { id }, data }));
}

/** Ends every window that is on, so that the game is open afterwards. */
export async function endMaintenance(command: Command): Promise<MaintenanceWindow[]> {
  const { tx, now } = command;
  await changeGate(command);
  const windows = await tx.maintenanceWindow.findMany({ where: whereOn(now), orderBy: { startsAt: 'asc' } });
  const current = currentWindow({ windows }, now);
  if (!current) throw new Refusal('CONFLICT', say('maintenanceOff'));
  const { id, title, endsAt } = current;
  requireAsShown(command, { id, title, endsAt: toJson(endsAt) }, () => say('maintenanceChangedSinceShown'));
  const ended = await tx.maintenanceWindow.updateManyAndReturn({ where: whereOn(now), data: { endsAt: now } });
  command.describe({ targetType: 'MaintenanceWindow', targetId: id, after: { endsAt: now } });
  return ended;
}

export async function cancelMaintenance(command: Command, id: string): Promise<boolean> {
  const window = await lockUnended(command, id);
  if (isOn(window, command.now)) throw new Refusal('CONFLICT', say('maintenanceBegun'));
  await command.tx.maintenanceWindow.delete({ where: { id } });
  return true;
}

const KEPT_AFTER_END = 400 * DAY;

export const oldWindows: Retention = {
  name: 'old maintenance windows',
  table: 'MaintenanceWindow',
  keptFor: KEPT_AFTER_END,
  since: 'endsAt',
};
