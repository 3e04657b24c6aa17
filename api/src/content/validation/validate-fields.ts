import { checkConstraint } from '../../core/constraints';
import type { FieldProblem } from '../../core/errors';
import { isJsonObject, type Json, type JsonObject } from '../../core/json';
import { say, verbatim, type Words } from '../../core/messages';
import { LOCALIZED_TEXT } from '../model/localized-text';
import type { FieldSpec, ScalarName, Shape } from '../model/types';

const MAX_TEXT_LENGTH = 10_000;
const MAX_LIST_LENGTH = 1000;

const SCALARS: Record<ScalarName, { accepts(value: Json): boolean; expected: Words }> = {
  ID: { accepts: (value) => typeof value === 'string', expected: say('text') },
  String: { accepts: (value) => typeof value === 'string', expected: say('text') },
  Int: { accepts: (value) => typeof value === 'number' && (value | 0) === value, expected: say('aSmallWholeNumber') },
  SafeInt: { accepts: Number.isSafeInteger, expected: say('aWholeNumber') },
  Float: { accepts: Number.isFinite, expected: say('aNumber') },
  Boolean: { accepts: (value) => typeof value === 'boolean', expected: say('trueOrFalse') },
  DateTime: {
    accepts: (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value)),
    expected: say('aTime'),
  },
  JSON: { accepts: () => true, expected: verbatim('JSON') },
};

export const isScalarOf = (name: ScalarName, value: Json): boolean => SCALARS[name].accepts(value);

const wrongType = (path: string, expected: Words) => [{ path, message: say('mustBe', { expected }), rule: 'type' }];

function validateItem({ type, constraint, required, list }: FieldSpec, value: Json, path: string): FieldProblem[] {
  if (type.kind === 'object') {
    if (type.name === LOCALIZED_TEXT && required && isJsonObject(value) && !Object.values(value).some(Boolean)) {
      return [{ path, message: say('requiredInOneLanguage'), rule: 'required' }];
    }
    return isJsonObject(value) ? validateFields(type, value, `${path}.`) : wrongType(path, say('anObject'));
  }
  if (type.kind === 'enum') {
    return type.values.some((name) => name === value)
      ? []
      : wrongType(path, say('oneOf', { values: type.values.join(', ') }));
  }
  if (!SCALARS[type.name].accepts(value)) return wrongType(path, SCALARS[type.name].expected);
  if (type.name === 'JSON') return [];
  return checkConstraint(path, value, {
    minLength: required || list ? 1 : 0,
    maxLength: MAX_TEXT_LENGTH,
    ...constraint,
  });
}

function validateField(field: FieldSpec, owner: JsonObject, path: string): FieldProblem[] {
  const value = owner[field.name] ?? null;
  if (value === null) return field.required ? [{ path, message: say('required'), rule: 'required' }] : [];

  const choices = field.indexInto && owner[field.indexInto];
  if (Array.isArray(choices) && typeof value === 'number' && choices[value] === undefined) {
    return [
      {
        path,
        message: say('mustPointAtOption', { count: choices.length, list: field.indexInto }),
        rule: 'choice',
      },
    ];
  }
  if (!field.list) return validateItem(field, value, path);
  if (!Array.isArray(value)) return wrongType(path, say('aList'));
  return [
    ...checkConstraint(path, value, { maxItems: MAX_LIST_LENGTH, ...field.constraint }),
    ...value.flatMap((item, index) => validateItem(field, item, `${path}.${index}`)),
  ];
}

/** Checks each field by itself: its type, whether it is required, and its constraint. */
export function validateFields(shape: Shape, value: JsonObject, prefix = ''): FieldProblem[] {
  return shape.fields.flatMap((field) => (field.computed ? [] : validateField(field, value, prefix + field.name)));
}
