import { buildClientSchema, getIntrospectionQuery, getNamedType, isObjectType, isRequiredArgument } from 'graphql';

/** Signing in, starting again or restoring changes these. */
const VOLATILE = new Set(['online', 'lastSeenAt', 'lastSignInAt', 'live', 'revokedAt', 'pageInfo', 'totalCount']);

const CONTENT = [
  'levels',
  'chapters',
  'encounters',
  'items',
  'mallPrices',
  'currencies',
  'gameSettings',
  'monsters',
  'quests',
];

export const gameFields = ({ characterId }) => [
  ...[...CONTENT, 'me', 'playerSnapshot', 'inbox', 'announcements', 'myGuild', 'friends'],
  `character(id: "${characterId}")`,
];

export const adminFields = (players) => [
  ...CONTENT,
  ...['releases', 'pictures', 'accounts', 'characters', 'ledgerEntries', 'purchases', 'mails', 'announcements'],
  ...['guilds', 'guildMembers', 'reports', 'roles'],
  ...['staffMembers', 'apiKeys', 'auditLogs(first: 100)', 'rowHistory(collection: "levels", id: "level-02")'],
  ...players.flatMap(({ accountId, characterId }) => [
    ...['wallets', 'levelRecords', 'playerMail', 'staffNotes', 'sanctions'].map(
      (field) => `${field}(accountId: "${accountId}")`,
    ),
    ...['bagCells', 'characterSaves', 'characterSheet'].map((field) => `${field}(characterId: "${characterId}")`),
  ]),
];

/** Asks for all that the server's own schema has under each root field, and keeps the answers. */
export async function takeReadings(client, fields: string[]) {
  const roots = buildClientSchema(await client(getIntrospectionQuery()))
    .getQueryType()
    .getFields();
  const readings = [];
  for (const field of fields) {
    const query = `{ ${field} ${selection(getNamedType(roots[field.split('(')[0]].type), 3)} }`;
    readings.push({ query, data: await client(query) });
  }
  return readings;
}

function selection(type, depth: number): string {
  const parts = Object.values(type.getFields()).flatMap((field) => {
    const inner = getNamedType(field.type);
    if (VOLATILE.has(field.name) || field.args.some(isRequiredArgument)) return [];
    if (!isObjectType(inner)) return [field.name];
    return depth > 0 ? [`${field.name} ${selection(inner, depth - 1)}`] : [];
  });
  return `{ __typename ${parts.join(' ')} }`;
}
