import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  parse,
  print,
  valueFromASTUntyped,
  visit,
} from 'graphql';

/** Each lets a caller in: without signing in, during maintenance, or from a cache. */
const OPENING = ['public', 'ungated', 'published'];
const BINDING = new Set([...OPENING, 'player', 'requires', 'constraint']);

/** The SDL without its descriptions and the console's directives, which may change freely. */
export function contractOf(sdl) {
  const document = visit(parse(sdl), {
    Directive: ({ name }) => (BINDING.has(name.value) ? undefined : null),
    StringValue: (_node, key) => (key === 'description' ? null : undefined),
  });
  return `${print(document)}\n`;
}

/** What would fail for a client that was written against `before`. */
export function schemaBreaks(before, after) {
  const [old, current] = [before, after].map((sdl) => buildSchema(sdl));
  const defaults = findDangerousChanges(old, current).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
  const breaks = [...findBreakingChanges(old, current), ...defaults].map(({ description }) => description);

  const parts = partsOf(current);
  for (const [path, was] of partsOf(old)) {
    const is = parts.get(path);
    if (!is) continue;
    const changes = [...stricterAccess(was, is), ...(is.isInput ? tighterLimits(was, is) : [])];
    breaks.push(...changes.map((change) => `${path} ${change}.`));
  }
  return breaks;
}

/** Every field, argument and enum value by its path, with its directives by name. */
function partsOf(schema) {
  const parts = new Map();
  const add = (path, { astNode }) =>
    parts.set(path, { isInput: astNode.kind === 'InputValueDefinition', ...directivesOf(astNode) });
  for (const type of Object.values(schema.getTypeMap()).filter(({ astNode }) => astNode)) {
    for (const member of Object.values(type.getFields?.() ?? type.getValues?.() ?? {})) {
      add(`${type.name}.${member.name}`, member);
      for (const argument of member.args ?? []) add(`${type.name}.${member.name}(${argument.name}:)`, argument);
    }
  }
  return parts;
}

export function directivesOf({ directives = [] }) {
  const values = (list) => Object.fromEntries(list.map(({ name, value }) => [name.value, valueFromASTUntyped(value)]));
  return Object.fromEntries(directives.map((directive) => [directive.name.value, values(directive.arguments)]));
}

function stricterAccess(was, is) {
  const changes = OPENING.filter((name) => was[name] && !is[name]).map((name) => `is no longer @${name}`);
  if (is.player && !was.player) changes.push('now needs a player');
  const permission = is.requires?.permission;
  if (permission && permission !== was.requires?.permission) changes.push(`now requires ${permission}`);
  return changes;
}

function tighterLimits({ constraint: was = {} }, { constraint: is = {} }) {
  const isTighter = ([limit, value]) => {
    if (limit.startsWith('min')) return value > (was[limit] ?? -Infinity);
    if (limit.startsWith('max')) return value < (was[limit] ?? Infinity);
    return value !== was[limit];
  };
  return Object.entries(is)
    .filter(isTighter)
    .map(([limit, value]) => `has a tighter limit, ${limit}: ${value}`);
}
