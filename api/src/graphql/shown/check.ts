import { isObjectType, type GraphQLSchema } from 'graphql';
import { lockRecord, requireAsShown, type Command } from '../../core/command';
import { invalidField } from '../../core/errors';
import { isJsonObject, toJson, type JsonObject } from '../../core/json';
import { joined, say, type Words } from '../../core/messages';
import type { Context } from '../context';
import { readDirective, type Shows } from '../directives/read';
import { readFacts } from './read-facts';

/** A name that would not be compared is refused, because its sender believes that it is. */
export function parseShown({ fields = [], own = [] }: Shows, given: unknown): JsonObject {
  const shown = toJson(given ?? {});
  const known = [...fields, ...own];
  if (isJsonObject(shown) && Object.keys(shown).every((name) => known.includes(name))) return shown;
  throw invalidField('shown', say('shownTakes', { names: joined(known) }));
}

function labelOf(schema: GraphQLSchema, typeName: string, name: string): Words {
  const type = schema.getType(typeName);
  const label = isObjectType(type) ? readDirective(type.getFields()[name]?.astNode, 'label') : undefined;
  return { en: label?.en ?? name, zh: label?.zh ?? name };
}

/** Runs first in the command. A record that is gone is left to the use case, which knows what to say. */
export async function checkShown(
  schema: GraphQLSchema,
  context: Context,
  command: Command,
  shows: Shows,
  args: Record<string, unknown>,
): Promise<void> {
  const { on, target } = shows;
  const fields = (shows.fields ?? []).filter((name) => Object.hasOwn(command.shown, name));
  // A caller who compares nothing still takes their turn. On a player, the use case sees to that.
  if (!on || (on === 'Account' && fields.length === 0)) return;
  const id = target && typeof args[target] === 'string' ? args[target] : '';
  await lockRecord(command.tx, on, id);
  if (fields.length === 0) return;

  const current = await readFacts(schema, context, command.tx, { ...shows, fields }, id);
  if (!current) return;
  requireAsShown(command, current, (changed) =>
    say('changedSinceShown', { facts: joined(changed.map((name) => labelOf(schema, on, name))) }),
  );
}
