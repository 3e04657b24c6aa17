import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  type GraphQLArgumentConfig,
  type GraphQLInputType,
} from 'graphql';
import { isLongNumber } from '../../../../common/long-numbers';
import { requirePermission, type Actor } from '../../core/actor';
import { checkConstraint, type Constraint } from '../../core/constraints';
import { invalidFields, type FieldProblem } from '../../core/errors';
import { isDeeperThan, MAX_JSON_DEPTH } from '../../core/json';
import { say } from '../../core/messages';
import { isStorable } from '../../core/text';
import { readDirective, type Annotated } from './read';

export type InputDefinitions = Record<string, GraphQLArgumentConfig>;
type Values = Record<string, unknown>;

/** Ids end up in indexes, whose entries are limited in size. */
const ID_CONSTRAINT = { minLength: 1, maxLength: 200 };
const TEXT_CONSTRAINT = { maxLength: 20_000 };
/** Staff may name whole tables. */
const PUBLIC_LIST_CONSTRAINT = { maxItems: 1000 };

const BROKEN_TEXT = say('brokenText');
const TOO_MANY_DIGITS = say('tooManyDigits');

type Rules = Constraint & { keepsDigits?: boolean };

function requireDeclaredPermission(node: Annotated | null | undefined, actor: Actor): void {
  const requires = readDirective(node, 'requires');
  if (requires) requirePermission(actor, requires.permission);
}

/** Its path leads from the value, and is put together only once there is a problem. */
function unstorableIn(value: unknown, keepsDigits: boolean): FieldProblem | undefined {
  const path = '';
  if (typeof value === 'string') {
    if (isLongNumber(value)) return keepsDigits ? undefined : { path, message: TOO_MANY_DIGITS, rule: 'digits' };
    return isStorable(value) ? undefined : { path, message: BROKEN_TEXT, rule: 'encoding' };
  }
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : { path, message: say('numberTooLarge') };
  if (value instanceof Date) {
    const year = value.getUTCFullYear();
    return year >= 1900 && year <= 9999 ? undefined : { path, message: say('yearOutOfRange') };
  }
  if (typeof value !== 'object' || value === null) return undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof key === 'string' && !isStorable(key)) return unstorableIn(key, false);
    const problem = unstorableIn((value as Values)[key], keepsDigits);
    if (problem) return { ...problem, path: `.${key}${problem.path}` };
  }
  return undefined;
}

/** What the database would refuse or alter, wherever it sits in a scalar's value. */
export function checkStorable(path: string, value: unknown, keepsDigits = false): FieldProblem[] {
  const problem = unstorableIn(value, keepsDigits);
  return problem ? [{ ...problem, path: path + problem.path }] : [];
}

function checkScalar(path: string, value: unknown, typeName: string, constraint: Rules): FieldProblem[] {
  if (typeName === 'JSON') {
    const tooDeep = { path, message: say('tooDeep', { limit: MAX_JSON_DEPTH }) };
    return isDeeperThan(value, MAX_JSON_DEPTH) ? [tooDeep] : checkStorable(path, value, constraint.keepsDigits);
  }
  const defaults = typeName === 'ID' ? ID_CONSTRAINT : TEXT_CONSTRAINT;
  return [...checkStorable(path, value), ...checkConstraint(path, value, { ...defaults, ...constraint })];
}

function checkValue(
  path: string,
  value: unknown,
  declared: GraphQLInputType,
  constraint: Rules,
  actor: Actor,
): FieldProblem[] {
  if (value === null || value === undefined) return [];
  const type = getNullableType(declared);
  if (isListType(type)) {
    const items = value as unknown[];
    const isTrusted = actor.kind === 'STAFF' || actor.kind === 'API_KEY';
    const problems = checkConstraint(
      path,
      items,
      isTrusted ? constraint : { ...PUBLIC_LIST_CONSTRAINT, ...constraint },
    );
    // Walking a list of any length would hold up the thread.
    if (problems[0]?.rule === 'maxItems') return problems;
    return [
      ...problems,
      ...items.flatMap((item, index) => checkValue(`${path}.${index}`, item, type.ofType, constraint, actor)),
    ];
  }
  if (isInputObjectType(type)) return checkFields(`${path}.`, value as Values, type.getFields(), actor);
  if (!isEnumType(type)) return checkScalar(path, value, type.name, constraint);
  requireDeclaredPermission(type.getValues().find((candidate) => candidate.value === value)?.astNode, actor);
  return [];
}

function checkFields(prefix: string, values: Values, definitions: InputDefinitions, actor: Actor): FieldProblem[] {
  return Object.entries(definitions).flatMap(([name, { type, astNode }]) => {
    if (values[name] === undefined) return [];
    requireDeclaredPermission(astNode, actor);
    const rules = readDirective(astNode, 'keepsDigits') ? { keepsDigits: true } : readDirective(astNode, 'constraint');
    return checkValue(prefix + name, values[name], type, rules ?? {}, actor);
  });
}

/** Enforces `@requires` and `@constraint` on arguments at any depth, and refuses what cannot be stored. */
export function checkArguments(values: Values, definitions: InputDefinitions, actor: Actor): void {
  const problems = checkFields('', values, definitions, actor);
  if (problems.length > 0) throw invalidFields(problems);
}
