import type { Content, ContentModel } from '../../../../content';
import type { Actor } from '../../../../core/actor';
import type { FieldProblem } from '../../../../core/errors';
import { labelled, say, type Message } from '../../../../core/messages';
import type { Catalog } from '../../../../core/services';
import type { Trait, TraitKind } from '../../../../hooks/trait';
import { SEGMENT_LIMITS, type Condition, type SegmentOperator } from '../criteria';

/** What says which conditions there can be. */
export interface Vocabulary {
  content: Content;
  catalog: Pick<Catalog, 'traits'>;
}

/** A condition that fits its trait. */
export interface Test {
  trait: Trait;
  of: string | null;
  operator: SegmentOperator;
  values: string[];
}

const EQUALITY: SegmentOperator[] = ['IS', 'IS_NOT', 'IS_ONE_OF', 'IS_NONE_OF'];
const ORDER: SegmentOperator[] = ['AT_LEAST', 'AT_MOST', 'MORE_THAN', 'LESS_THAN', 'IS', 'IS_NOT'];

export const OPERATORS: Record<TraitKind, SegmentOperator[]> = {
  TEXT: EQUALITY,
  LANGUAGE: EQUALITY,
  NUMBER: ORDER,
  VERSION: ORDER,
  BOOLEAN: ['IS', 'IS_NOT'],
};

const FORMATS: Partial<Record<TraitKind, [RegExp, Message]>> = {
  NUMBER: [/^-?\d{1,16}(\.\d{1,16})?$/, say('aNumber')],
  BOOLEAN: [/^(true|false)$/i, say('trueOrFalse')],
  VERSION: [/^v?\d{1,16}(\.\d{1,16}){0,7}$/i, say('aVersion')],
  LANGUAGE: [/^[a-z]{2,3}([-_][a-z\d]{1,8}){0,4}$/i, say('aLanguageTag')],
};

export const inLowerCase = (text: string): string => text.normalize('NFKC').toLowerCase();

const known = new WeakMap<ContentModel, Map<string, Trait>>();

export function traitsOf({ content: { model }, catalog }: Vocabulary): Map<string, Trait> {
  const traits =
    known.get(model) ?? new Map(catalog.traits.flatMap((source) => source(model)).map((trait) => [trait.id, trait]));
  known.set(model, traits);
  return traits;
}

function missingRow(content: Content, typeName: string | undefined, id: string): Message | undefined {
  if (!typeName) return undefined;
  const target = content.model.findByTypeName(typeName);
  return target && content.served(target.plural).table.has(id)
    ? undefined
    : say('reference', { noun: target?.rowName, id });
}

const misfit = (trait: Trait, value: string) => say('notOfTrait', { value, trait: labelled(trait.label) });

function problemOfSubject(content: Content, trait: Trait, of: string | null): Message | undefined {
  const named = { trait: labelled(trait.label) };
  if (of === null) return trait.of && !trait.of.isOptional ? say('traitNeedsOf', named) : undefined;
  if (!trait.of) return say('traitTakesNoOf', named);
  return trait.of.pattern?.test(of) === false ? misfit(trait, of) : missingRow(content, trait.of.reference, of);
}

function problemOfValue(content: Content, trait: Trait, value: string): Message | undefined {
  const { kind, max, choices, lowerCase, reference } = trait;
  const [format, expected] = FORMATS[kind] ?? [];
  if (max !== undefined && !/^\d+$/.test(value)) return say('mustBe', { expected: say('aCount') });
  if (max !== undefined && Number(value) > max) return say('mustBe', { expected: say('aCountUpTo', { max }) });
  if (format?.test(value) === false) return say('mustBe', { expected });
  if (choices?.includes(value) === false)
    return say('mustBe', { expected: say('oneOf', { values: choices.join(', ') }) });
  return lowerCase?.test(value) === false ? misfit(trait, value) : missingRow(content, reference, value);
}

/** The test, or else why the condition is none, at one of its own fields. */
export function readCondition(vocabulary: Vocabulary, condition: Condition): Test | FieldProblem {
  const { content } = vocabulary;
  const { operator, value } = condition;
  const trait = traitsOf(vocabulary).get(condition.trait);
  if (!trait) return { path: 'trait', message: say('unknownTrait', { trait: condition.trait }) };

  const of = condition.of?.trim() ? condition.of.trim() : null;
  const ofProblem = problemOfSubject(content, trait, of);
  if (ofProblem) return { path: 'of', message: ofProblem };

  if (!OPERATORS[trait.kind].includes(operator)) {
    const operators = OPERATORS[trait.kind].join(', ');
    return { path: 'operator', message: say('operatorOfTrait', { operators, trait: labelled(trait.label) }) };
  }

  const isList = operator === 'IS_ONE_OF' || operator === 'IS_NONE_OF';
  const values = (isList ? value.split(/[,，]/) : [value])
    .map((each) => (trait.lowerCase ? inLowerCase(each.trim()) : each.trim()))
    .filter(Boolean);
  if (values.length === 0 || values.length > SEGMENT_LIMITS.values)
    return { path: 'value', message: isList ? say('tooManyValues', { max: SEGMENT_LIMITS.values }) : say('required') };
  const message = values.map((each) => problemOfValue(content, trait, each)).find(Boolean);
  return message ? { path: 'value', message } : { trait, of, operator, values };
}

export const isTest = (read: Test | FieldProblem): read is Test => 'trait' in read;

export function conditionProblems(vocabulary: Vocabulary, conditions: Condition[]): FieldProblem[] {
  return conditions.flatMap((condition, index) => {
    const read = readCondition(vocabulary, condition);
    return isTest(read) ? [] : { ...read, path: `conditions.${index}.${read.path}` };
  });
}

/** Why the first condition that no longer fits the game does not. */
export function firstMisfit(vocabulary: Vocabulary, conditions: Condition[]): Message | undefined {
  const [problem] = conditionProblems(vocabulary, conditions);
  return problem && say('conditionMisfit', { problem: problem.message });
}

/** To be told who meets conditions is to be told of the traits that they ask about. */
export function mayLearnWhoMeets({ permissions }: Actor, vocabulary: Vocabulary, conditions: Condition[]): boolean {
  const needed = conditions.flatMap(({ trait }) => traitsOf(vocabulary).get(trait)?.permission ?? []);
  return permissions.has('players.read') && needed.every((permission) => permissions.has(permission));
}
