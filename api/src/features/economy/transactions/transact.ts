import type { Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { isJsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import { notifyPlayer } from '../../players/accounts';
import { editState } from '../../players/state';
import { LockedPlayer } from '../player';
import { amountsIn, totalReward } from '../rewards';
import { announceChange, requireWithinCeiling, writeNote } from '../wallet';
import type { StateWriteInput, TransactArgs, TransactResult, WrittenState } from './types';

async function writeState(
  { command, accountId }: LockedPlayer,
  write: StateWriteInput,
  at: string,
): Promise<WrittenState> {
  const { plural, id = null, revision, values = null, remove } = write;
  const spec = command.release.model.findState(plural);
  if (!spec) throw invalidField(`${at}.plural`, say('noSuchState'));
  if (spec.singleton !== (id === null)) throw invalidField(`${at}.id`, say(id ? 'stateTakesNoId' : 'required'));
  const given = isJsonObject(values) ? values : null;
  if (remove ? values !== null : !given) throw invalidField(`${at}.values`, say('valuesOrRemove'));
  if (id && given && 'id' in given && given.id !== id) throw invalidField(`${at}.values.id`, say('otherRowId', { id }));

  const pathOf = (path: string) => (path === 'id' && id ? `${at}.id` : `${at}.values.${path}`);
  const { after } = await editState(command, accountId, spec, { id, revision, values: given }, pathOf);
  return { plural, id, revision: after?.revision ?? 0 };
}

export async function transact(command: Command, args: TransactArgs): Promise<TransactResult> {
  const { accountId, characterId, reason } = args;
  const [cost, reward] = [totalReward(args.spend ?? {}), totalReward(args.reward ?? {})];
  const [experience, writes] = [args.experience ?? 0, args.state ?? []];
  const amounts = [...amountsIn(cost), ...amountsIn(reward), experience];
  const movesValue = amounts.some(Boolean);
  if (!movesValue && writes.length === 0) throw invalidField('reward', say('emptyTransaction'));
  requireWithinCeiling(command.actor, amounts);

  const player = await LockedPlayer.target(command, accountId, characterId);
  // State comes first: a caller who decided on an old row should hear of that, not of what follows from it.
  const state: WrittenState[] = [];
  for (const [index, write] of writes.entries()) state.push(await writeState(player, write, `state.${index}`));

  const id = writeNote(command, accountId, reason);
  const why = { cause: 'SERVER', subjectId: args.subjectId ?? undefined, noteId: id, recordId: id } as const;
  for (const { currencyId, amount } of cost.currencies) await player.spend(currencyId, amount, why);
  if (cost.items.length > 0) {
    await player.bag((bag) => cost.items.forEach(({ itemId, quantity }) => bag.spend(itemId, quantity)));
  }
  await player.reward({ currencies: reward.currencies, items: reward.items, experience }, why);

  if (movesValue) announceChange(command, accountId);
  if (writes.length > 0) notifyPlayer(command, accountId, { kind: 'STATE_CHANGED' });
  const balances = [];
  for (const currencyId of new Set([...cost.currencies, ...reward.currencies].map((part) => part.currencyId))) {
    balances.push({ currencyId, amount: await player.balance(currencyId) });
  }
  return { id, balances, state };
}
