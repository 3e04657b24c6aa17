import { say, type Message } from '../../core/messages';
import { cellText, isBlank, quoted, textIn } from '../cells';
import { numberOrDigits, parseExactly, plainJson } from '../json-cells';
import type { Cell, CellReader, Reading, ValueOptions, ValueType } from '../types';
import { readBoolean } from './booleans';
import { dateReader } from './dates';
import { numberReader } from './numbers';
import { lostDigits, readText } from './text';

type FilledCellReader = (cell: NonNullable<Cell>) => Reading;

/** What people and database tools write for "no value" where text cannot be meant. */
export function meansNothing(cell: Cell): boolean {
  return isBlank(cell) || /^(?:null|nil|none|nan|n\/?a|\\n|[-–—]{1,2})$/i.test(textIn(cell)?.trim() ?? '');
}

export function errorProblem(code: string): Message {
  if (code.startsWith('#')) return say('formulaError', { code });
  return say('formulaNotStored');
}

function readJson(cell: NonNullable<Cell>): Reading {
  if (typeof cell !== 'string') {
    if (cell.kind === 'number') return cell.rounded ? lostDigits(cell) : { value: numberOrDigits(cell.digits) };
    return { value: 'value' in cell ? cell.value : cellText(cell) };
  }
  try {
    // A spreadsheet saves true as TRUE.
    return { value: plainJson(parseExactly(cell.trim().replace(/^(?:TRUE|FALSE)$/, (word) => word.toLowerCase()))) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { problem: say('cellNotJson', { text: quoted(cell), cause: error.message.toWellFormed() }) };
  }
}

function readerOf(type: ValueType, cells: Cell[], options: ValueOptions): FilledCellReader {
  const orNothing = (read: FilledCellReader): FilledCellReader => {
    return (cell) => (meansNothing(cell) ? { value: null } : read(cell));
  };
  switch (type) {
    case 'ID':
    case 'String':
      return (cell) => readText(cell, type === 'ID');
    case 'JSON':
      return readJson;
    case 'Boolean':
      return orNothing(readBoolean);
    case 'DateTime':
      return orNothing(dateReader(cells, options));
    default:
      return orNothing(numberReader(type, cells, options));
  }
}

/** `cells` is the whole column, from which its date order and decimal mark are told. */
export function cellReader(type: ValueType, cells: Cell[], options: ValueOptions): CellReader {
  const read = readerOf(type, cells, options);
  return (cell) => {
    if (cell === null || (typeof cell === 'string' && isBlank(cell))) return { value: null };
    return typeof cell !== 'string' && cell.kind === 'error' ? { problem: errorProblem(cell.code) } : read(cell);
  };
}
