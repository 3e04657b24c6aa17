import { getNamedType, isObjectType, isRequiredArgument, type GraphQLOutputType, type GraphQLSchema } from 'graphql';
import type { Actor } from '../../../core/actor';
import type { Permission } from '../../../core/permissions';

/** What a game asks for when it starts, and what staff need in order to see the answer. */
const START_UP: { name: string; needs: Permission[]; signedIn?: true }[] = [
  { name: 'status', needs: ['messages.read'] },
  { name: 'announcements', needs: ['messages.read'] },
  { name: 'mallOffers', needs: [], signedIn: true },
  { name: 'playerSnapshot', needs: ['players.read', 'economy.read'], signedIn: true },
  { name: 'contentSnapshot', needs: [] },
];

const MAX_DEPTH = 6;

/** Every field, so that whatever a module adds to these types is previewed too. */
function selectionOf(type: GraphQLOutputType, depth: number): string {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
  const fields = Object.values(named.getFields()).filter(
    (field) => !field.args.some(isRequiredArgument) && (depth < MAX_DEPTH || !isObjectType(getNamedType(field.type))),
  );
  return ` { ${fields.map((field) => field.name + selectionOf(field.type, depth + 1)).join(' ')} }`;
}

export function startUpQuery(schema: GraphQLSchema, viewer: Actor, asPlayer: boolean) {
  const wanted = START_UP.filter(({ signedIn }) => asPlayer || !signedIn);
  const withheld = wanted
    .filter(({ needs }) => needs.some((need) => !viewer.permissions.has(need)))
    .map(({ name }) => name);
  const fields = schema.getQueryType()?.getFields() ?? {};
  const lines = wanted.flatMap(({ name }) =>
    fields[name] && !withheld.includes(name) ? [`  ${name}${selectionOf(fields[name].type, 1)}\n`] : [],
  );
  return { query: `query StartUp {\n${lines.join('')}}`, withheld };
}
