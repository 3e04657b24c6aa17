import { invalidField, type Refusal } from '../core/errors';
import { toJson } from '../core/json';
import { say } from '../core/messages';
import { isStorable } from '../core/text';

export type CursorValue = string | number | boolean | null;

export const badCursor = (): Refusal => invalidField('after', say('notACursor'));

export function encodeCursor(values: unknown[]): string {
  return Buffer.from(JSON.stringify(toJson(values))).toString('base64url');
}

function isCursorValue(value: unknown): value is CursorValue {
  return typeof value === 'string' ? isStorable(value) : value === null || typeof value !== 'object';
}

export function decodeCursor(cursor: string, length: number): CursorValue[] {
  let values: unknown;
  try {
    values = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    throw badCursor();
  }
  if (!Array.isArray(values) || values.length !== length || !values.every(isCursorValue)) throw badCursor();
  return values;
}
