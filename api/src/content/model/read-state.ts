import type { GraphQLObjectType } from 'graphql';
import { readDirective } from '../../graphql/directives/read';
import { mistakeAt } from './mistake';
import { namesOf } from './read-collection';
import type { ShapeReader } from './read-shape';
import type { StateSpec } from './types';

/** The admin API adds these to every row, or to the dialog that edits one. */
const RESERVED_FIELDS = ['revision', 'updatedAt', 'accountId', 'problems', 'reason', 'requestId', 'shown'];

const DEFAULT_ROWS = 1000;
const MOST_ROWS = 10_000;
/** One account's rows of a type share this evenly, so that no write has to add up their sizes. */
const BYTES_OF_ALL_ROWS = 4_000_000;
const MOST_BYTES_OF_A_ROW = 64_000;

function checkState({ name, plural, fields, singleton, maxRows, node }: StateSpec): void {
  if (readDirective(node, 'collection')) throw mistakeAt(node, `${name} is @collection or @playerState, not both.`);
  if (!/^[a-z][A-Za-z0-9]*$/.test(plural)) throw mistakeAt(node, `The plural of ${name} must be a camelCase name.`);
  if (maxRows < 1 || maxRows > MOST_ROWS) throw mistakeAt(node, `The maxRows of ${name} must be 1 to ${MOST_ROWS}.`);

  const id = fields.find((field) => field.name === 'id');
  if (singleton && id) throw mistakeAt(id.node, `${name} has one row for each account, so it takes no id.`);
  if (!singleton && (id?.type.name !== 'ID' || !id.required || id.list || id.serverOnly)) {
    throw mistakeAt(node, `${name} needs the field "id: ID!", or "singleton: true" for one row.`);
  }
  for (const field of fields) {
    const mistake = (message: string) => mistakeAt(field.node, `${name}.${field.name} ${message}`);
    if (RESERVED_FIELDS.includes(field.name)) throw mistake('has a name that is reserved in player state.');
    if (field.unique || field.concealedUnless) throw mistake('is player state, which has no @unique or @concealed.');
    if (singleton && field.required && field.defaultValue === undefined) {
      throw mistake('needs a @default, since its row exists from the start.');
    }
  }
}

/** Undefined for an object type that is not player state. */
export function readState(type: GraphQLObjectType, reader: ShapeReader): StateSpec | undefined {
  const options = readDirective(type.astNode, 'playerState');
  if (!options) return undefined;
  const singleton = options.singleton ?? false;
  const maxRows = singleton ? 1 : (options.maxRows ?? DEFAULT_ROWS);
  const state = {
    ...reader.read(type),
    ...namesOf(type, options),
    singleton,
    serverOnly: options.serverOnly ?? false,
    maxRows,
    maxRowBytes: Math.min(MOST_BYTES_OF_A_ROW, Math.floor(BYTES_OF_ALL_ROWS / maxRows)),
  };
  checkState(state);
  if (!state.serverOnly) return state;
  return { ...state, fields: state.fields.map((field) => ({ ...field, serverOnly: true })) };
}
