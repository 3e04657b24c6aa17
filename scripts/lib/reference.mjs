import { buildSchema, getNamedType, isEnumType, isSpecifiedDirective, isUnionType, print } from 'graphql';
import { directivesOf } from '../compatibility/schema-breaks.mjs';

const NOTICE = '<!-- Written by `npm run generate` from api/schema/. -->';
const ROOTS = { Query: 'Queries', Mutation: 'Mutations', Subscription: 'Subscriptions' };

const GAME_INTRO = `Served at \`/graphql\`, with every module on. [The guide](../client-developers/game-api.md) covers errors and limits, and
\`castellan schema\` prints the SDL with your own collections. "Ungated" fields and published content also answer during
maintenance and to clients that are too old.`;
const ADMIN_INTRO = `Served at \`/admin/graphql\`, with every module on. [The guide](../hosting/admin-api.md) covers signing in and roles, and
\`castellan schema --admin\` prints the SDL with your own collections. A field, argument or value of a type may need a
permission of its own, which is then named beside it.`;

/** The text that each file of docs/reference should hold, by its path. */
export function referenceFiles(sdl) {
  const [game, admin] = [buildSchema(sdl.game), buildSchema(sdl.admin)];
  const pages = {
    'game-api': ['# Game API reference', GAME_INTRO, ...operations(game, 'game-types.md')],
    'game-types': ['# Types of the game API', ...types(game)],
    'admin-api': ['# Admin API reference', ADMIN_INTRO, ...operations(admin, 'admin-types.md')],
    'admin-types': ['# Types of the admin API', ...types(admin)],
    directives: [
      '# Directives',
      '[Tables of your own](../client-developers/collections.md) shows them in use.',
      ...directives(admin, game),
    ],
  };
  const file = ([name, blocks]) => [
    `docs/reference/${name}.md`,
    `${[NOTICE, ...blocks].filter(Boolean).join('\n\n')}\n`,
  ];
  return Object.entries(pages).map(file);
}

const byName = (a, b) => a.name.localeCompare(b.name, 'en');
const prose = (text) => (text ?? '').replace(/\s+/g, ' ').replace(/(`[^`]*`)|</g, (_, code) => code ?? '&lt;');
const sentences = (...parts) => parts.filter(Boolean).join(' ');
const hasEntry = (type) => type.astNode && !ROOTS[type.name];

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '-'), ...rows].map(line).join('\n');
}

function typeText({ type, astNode }, page = '') {
  const named = getNamedType(type);
  const text = hasEntry(named) ? `[\`${type}\`](${page}#${named.name.toLowerCase()})` : `\`${type}\``;
  return astNode.defaultValue ? `${text} = \`${print(astNode.defaultValue)}\`` : text;
}

function notes({ description, deprecationReason, astNode }, { withAccess = true } = {}) {
  const { requires, constraint = {}, reference, serverOnly } = directivesOf(astNode);
  const limits = Object.entries(constraint).map(([name, value]) => `\`${name}: ${value}\``);
  return sentences(
    prose(description),
    deprecationReason && `Deprecated: ${prose(deprecationReason)}`,
    reference && `Refers to \`${reference.to}\`.`,
    serverOnly && 'Server only.',
    limits.length > 0 && `${limits.join(', ')}.`,
    withAccess && requires && `Needs \`${requires.permission}\`.`,
  );
}

function argumentList({ args = [] }, page) {
  const line = (argument) => {
    // Nearly every mutation has this one, and the guides explain it.
    const note = argument.name === 'requestId' ? '' : notes(argument);
    return sentences(`\`${argument.name}\`: ${typeText(argument, page)}`, note && `— ${note}`);
  };
  return args.map(line).join('<br>');
}

function access({ astNode }) {
  const { requires, player, ungated } = directivesOf(astNode);
  const who = requires ? `\`${requires.permission}\`` : player ? 'A player' : 'Nothing';
  return ungated ? `${who}; ungated` : who;
}

function operations(schema, page) {
  const row = (field) => [
    [`**${field.name}**`, notes(field, { withAccess: false })].filter(Boolean).join('<br>'),
    access(field),
    argumentList(field, page),
    typeText(field, page),
  ];
  return Object.entries(ROOTS)
    .filter(([name]) => schema.getType(name))
    .flatMap(([name, title]) => [
      `## ${title}`,
      table(
        ['Field', 'Needs', 'Arguments', 'Returns'],
        Object.values(schema.getType(name).getFields()).sort(byName).map(row),
      ),
    ]);
}

function types(schema) {
  const entry = (type) => [`### ${type.name}`, prose(type.description), members(type)];
  return Object.values(schema.getTypeMap()).filter(hasEntry).sort(byName).flatMap(entry);
}

/** One line if no member has anything to add, and otherwise a table. */
function members(type) {
  if (isUnionType(type))
    return `One of ${type
      .getTypes()
      .map((one) => typeText({ type: one, astNode: {} }))
      .join(', ')}`;
  const isEnum = isEnumType(type);
  const rows = (isEnum ? type.getValues() : Object.values(type.getFields?.() ?? {})).map((member) => [
    `\`${member.name}\``,
    ...(isEnum ? [] : [typeText(member)]),
    sentences(notes(member), member.args?.length > 0 && `Takes ${argumentList(member)}`),
  ]);
  if (rows.some((row) => row.at(-1))) return table(isEnum ? ['Value', 'Notes'] : ['Field', 'Type', 'Notes'], rows);
  return rows.map((row) => row.slice(0, -1).join(': ')).join(', ');
}

function directives(...schemas) {
  const all = new Map(schemas.flatMap((schema) => schema.getDirectives()).map((one) => [one.name, one]));
  const place = (location) => location.replace('_DEFINITION', '').replace('_', ' ').toLowerCase();
  const row = (argument) => [`\`${argument.name}\``, typeText(argument, 'admin-types.md'), notes(argument)];
  const entry = ({ name, description, locations, args }) => [
    `## @${name}`,
    sentences(prose(description), `Goes on: ${locations.map(place).join(', ')}.`),
    args.length > 0 && table(['Argument', 'Type', 'Notes'], args.map(row)),
  ];
  return [...all.values()]
    .filter((one) => !isSpecifiedDirective(one))
    .sort(byName)
    .flatMap(entry);
}
