import type { FieldProblem } from './errors';
import { say } from './messages';
import { matchInTime } from './patterns';
import { countCharacters } from './text';

export interface Constraint {
  min?: number;
  max?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  /** Its pattern was typed into a running server. */
  isUntried?: boolean;
  minItems?: number;
  maxItems?: number;
}

type Breach = Omit<FieldProblem, 'path'>;

function numberBreach(value: number, { min, max }: Constraint): Breach | undefined {
  if (min !== undefined && value < min) return { rule: 'min', params: { min }, message: say('min', { min }) };
  if (max !== undefined && value > max) return { rule: 'max', params: { max }, message: say('max', { max }) };
  return undefined;
}

function textBreach(value: string, { minLength, maxLength, pattern, isUntried }: Constraint): Breach | undefined {
  if (minLength === 1 && !value.trim()) return { rule: 'required', message: say('required') };
  if (minLength !== undefined && countCharacters(value) < minLength) {
    return { rule: 'minLength', params: { minLength }, message: say('minLength', { minLength }) };
  }
  if (maxLength !== undefined && value.length > maxLength && countCharacters(value) > maxLength) {
    return { rule: 'maxLength', params: { maxLength }, message: say('maxLength', { maxLength }) };
  }
  if (pattern === undefined) return undefined;
  const matches = isUntried ? matchInTime(pattern, value) : new RegExp(pattern, 'u').test(value);
  if (matches === undefined) return { rule: 'patternTooSlow', message: say('patternTooSlow', { pattern }) };
  return matches ? undefined : { rule: 'pattern', params: { pattern }, message: say('pattern', { pattern }) };
}

function listBreach({ length }: unknown[], { minItems, maxItems }: Constraint): Breach | undefined {
  if (minItems !== undefined && length < minItems) {
    return { rule: 'minItems', params: { minItems }, message: say('minItems', { minItems }) };
  }
  if (maxItems !== undefined && length > maxItems) {
    return { rule: 'maxItems', params: { maxItems }, message: say('maxItems', { maxItems }) };
  }
  return undefined;
}

/** Checks the value itself; the items of a list are the caller's to walk. */
export function checkConstraint(path: string, value: unknown, constraint: Constraint): FieldProblem[] {
  let breach: Breach | undefined;
  if (typeof value === 'number') breach = numberBreach(value, constraint);
  else if (typeof value === 'string') breach = textBreach(value, constraint);
  else if (Array.isArray(value)) breach = listBreach(value, constraint);
  return breach ? [{ path, ...breach }] : [];
}
