import type { FieldProblem } from '../core/errors';
import type { Json } from '../core/json';
import type { Message } from '../core/messages';

/** What a cell holds. Text is exactly as it was written: only a column's type converts it. Null is a blank cell. */
export type Cell =
  | null
  | string
  /**
   * `digits` is the number as the file stores it, so that none is lost, and `shown` what its format makes of it, where
   * that differs. A spreadsheet `rounded` a long one.
   */
  | { kind: 'number'; digits: string; shown?: string; rounded?: true }
  | { kind: 'boolean'; value: boolean }
  /** A spreadsheet's date, taken as UTC. A time without a date is the text that it shows. */
  | { kind: 'date'; iso: string }
  /** Such as #REF!. */
  | { kind: 'error'; code: string }
  /** From a JSON file: an array or an object, or a string, which is then exact and never trimmed. */
  | { kind: 'json'; value: Json };

export interface Column {
  /** From the header. Several columns may share it, and then hold the items of one list. */
  name: string;
  /** From a label or comment row. */
  label?: string;
  /** From a type row, such as "int". */
  declaredType?: string;
  /** As a spreadsheet shows it, such as "C". In a JSON file, the name. */
  letter: string;
}

export interface SheetRow {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  /** One for each column. `undefined` is a key that this row of a JSON file leaves out. */
  cells: (Cell | undefined)[];
}

export interface Sheet {
  name: string;
  columns: Column[];
  /** Without title, header, comment and blank rows. */
  rows: SheetRow[];
  /** In a workbook that was put together from several files. */
  format?: Workbook['format'];
  /** Of delimited text. */
  delimiter?: string;
  /** Sentences about rows and columns that hold something but were not read as data. */
  notes?: Message[];
}

export interface Workbook {
  format: 'text' | 'xlsx' | 'json';
  /** The one that was detected or asked for. */
  encoding?: string;
  sheets: Sheet[];
}

export interface ReadOptions {
  fileName: string;
  encoding?: string;
  /** Field names and labels that the caller expects. A row that holds them is the header. */
  knownNames?: string[];
}

export type ValueType = 'ID' | 'String' | 'Int' | 'SafeInt' | 'Float' | 'Boolean' | 'DateTime' | 'JSON';

export interface ValueOptions {
  /** Answers to what a column leaves open. */
  dateOrder?: 'DMY' | 'MDY' | null;
  decimalMark?: '.' | ',' | null;
  /** Of the sheet: decimal commas go with semicolons. */
  delimiter?: string;
}

/** `problem` continues the cell's name: "holds a date, …". `needs` names the option that would settle it. */
export type Reading<Value = Json> =
  | { value: Value }
  | ({ problem: Message; needs?: 'dateOrder' | 'decimalMark' } & Pick<FieldProblem, 'rule' | 'params'>);

/** Converts the cells of one column, by conventions that were worked out from all of them. A blank one is null. */
export type CellReader = (cell: Cell) => Reading;

/** What `writeTables` takes: text stays text, and null is a blank cell. */
export interface SheetToWrite {
  name: string;
  columns: string[];
  rows: (string | number | boolean | null)[][];
}

/** A row before the header is known. Its cells start at column A and may stop early. */
export interface GridRow {
  number: number;
  cells: Cell[];
}
