import { isLosslessNumber, parse } from 'lossless-json';
import { isDeeperThan, MAX_DOCUMENT_DEPTH, type Json } from '../core/json';
import { cleanText } from './cells';
import type { Cell } from './types';

/** Unlike `JSON.parse`, keeps every digit of a number and rejects a repeated key. Throws a `SyntaxError`. */
export function parseExactly(text: string): unknown {
  const tooDeep = new SyntaxError(`It is nested more than ${MAX_DOCUMENT_DEPTH} levels deep`);
  try {
    const value = parse(text);
    if (isDeeperThan(value, MAX_DOCUMENT_DEPTH)) throw tooDeep;
    return value;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep;
    throw error instanceof SyntaxError ? error : new SyntaxError('It holds a malformed number');
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isLosslessNumber(value);
}

/** A whole number too long for JavaScript becomes text, so that it keeps its digits. */
export function numberOrDigits(digits: string): number | string {
  const number = Number(digits);
  return !Number.isFinite(number) || (/^-?\d+$/.test(digits) && String(number) !== digits) ? digits : number;
}

export function plainJson(value: unknown): Json {
  if (isLosslessNumber(value)) return numberOrDigits(value.value);
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map(plainJson);
  if (!isRecord(value)) return typeof value === 'boolean' || typeof value === 'number' ? value : null;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [cleanText(key), plainJson(item)]));
}

export function cellOfJson(value: unknown): Cell {
  if (value === null) return null;
  if (isLosslessNumber(value) || typeof value === 'number') return { kind: 'number', digits: value.toString() };
  return typeof value === 'boolean' ? { kind: 'boolean', value } : { kind: 'json', value: plainJson(value) };
}
