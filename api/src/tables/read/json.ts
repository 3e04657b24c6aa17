import { say } from '../../core/messages';
import { cleanText, isBlank } from '../cells';
import { cellOfJson, isRecord, parseExactly } from '../json-cells';
import { layOut } from '../layout/lay-out';
import { badFile, MAX_COLUMNS, MAX_SHEETS, tooMany, type Budget } from '../limits';
import type { ReadOptions, Sheet } from '../types';

type Source = ReadOptions & { name: string; budget: Budget };
type Entry = Record<string, unknown>;

const SURELY_JSON = /^\s*(?:\{\s*["'}/]|\[\s*[{["\]/])/;
const LEADING_COMMENTS = /^(?:\s*(?:(?:\/\/|#).*[\r\n]|\/\*[^]*?\*\/)){1,100}/;
const JSON_LINES = /^\s*\{.*\}[ \t]*[\r\n]+\s*\{/;

/** RPG Maker keeps each row at the place of its id, with null at 0 and wherever one was deleted. */
type Table = (Entry | null)[];

const isRowOrGap = (item: unknown) => item === null || isRecord(item);
const isTable = (value: unknown): value is Table => Array.isArray(value) && value.every(isRowOrGap);
const hasId = (entry: Entry) => Object.keys(entry).some((key) => key.toLowerCase() === 'id');

function sheetOf(name: string, entries: Table, budget: Budget): Sheet {
  const keys = new Set<string>();
  for (const entry of entries) for (const key of Object.keys(entry ?? {})) if (!key.startsWith('#')) keys.add(key);
  if (keys.size > MAX_COLUMNS) throw tooMany(MAX_COLUMNS, say('unitColumns'));
  const names = [...keys];
  const rows = entries.flatMap((entry, index) => {
    if (!entry) return [];
    budget.addRow(names.length);
    const cells = names.map((key) => (Object.hasOwn(entry, key) ? cellOfJson(entry[key]) : undefined));
    return { number: index + 1, cells };
  });
  return { name: cleanText(name), columns: names.map(cleanText).map((key) => ({ name: key, letter: key })), rows };
}

function sheetOfArray(items: unknown[], { name, budget, knownNames }: Source): Sheet {
  if (items.length > 0 && items.every((item) => Array.isArray(item))) {
    const rows = items.map((item: unknown[], index) => {
      budget.addRow(item.length);
      return { number: index + 1, cells: item.map(cellOfJson) };
    });
    return layOut({ name, rows: rows.filter(({ cells }) => !cells.every(isBlank)) }, budget, knownNames);
  }
  if (isTable(items)) return sheetOf(name, items, budget);
  const position = items.findIndex((item) => !isRowOrGap(item)) + 1;
  throw badFile(say('itemNotObject', { position }));
}

/** The sheets of a CastleDB file. Those with @ in their names only describe the lists inside another's cells. */
function castleTables({ sheets }: Entry): Entry | undefined {
  if (!Array.isArray(sheets) || sheets.length === 0 || !sheets.every(isRecord)) return undefined;
  if (!sheets.every(({ name, columns, lines }) => typeof name === 'string' && isTable(columns) && isTable(lines))) {
    return undefined;
  }
  const tables = sheets.map(({ name, lines }) => [String(name), lines] as const);
  return Object.fromEntries(tables.filter(([name]) => !name.includes('@')));
}

function sheetsOfObject(root: Entry, { name, budget }: Source): Sheet[] {
  const wrapped = isRecord(root.tables) && Object.values(root.tables).every(isTable) ? root.tables : castleTables(root);
  const members = Object.entries(wrapped ?? root);
  const tables = members.flatMap(([key, value]) => (isTable(value) ? [{ key, value }] : []));
  if (wrapped ?? (tables.length > 0 && !hasId(root))) {
    if (tables.length > MAX_SHEETS) throw tooMany(MAX_SHEETS, say('unitSheets'));
    return tables.filter(({ key }) => !key.startsWith('#')).map(({ key, value }) => sheetOf(key, value, budget));
  }
  const keyed = members.flatMap(([id, entry]) => (isRecord(entry) ? [hasId(entry) ? entry : { id, ...entry }] : []));
  const isKeyed = keyed.length === members.filter(([key]) => key !== '$schema').length;
  return [sheetOf(name, isKeyed ? keyed : [root], budget)];
}

function invalidJson(text: string, { message }: SyntaxError): Error {
  const located = message.replace(/ at position (\d+)/, (_match, position: string) => {
    const line = text.slice(0, Number(position)).split(/\r\n?|\n/).length;
    const near = text.slice(Math.max(0, Number(position) - 15), Number(position) + 15);
    return ` in line ${line}, near: ${near.replace(/\s+/g, ' ').trim()}`;
  });
  return badFile(say('invalidJson', { cause: cleanText(located) }));
}

/** Undefined for text that is not JSON, such as a CSV file whose title is in brackets. */
export function readJson(content: string, source: Source): Sheet[] | undefined {
  const text = content.replace(LEADING_COMMENTS, (comments) => comments.replace(/.+/g, ''));
  if (!/^\s*[[{]/.test(text)) return undefined;
  const json = JSON_LINES.test(text) ? `[${text.trim().replace(/\}(?=[ \t]*[\r\n]\s*\{)/g, '},')}]` : text;
  try {
    const root = parseExactly(json);
    return isRecord(root) ? sheetsOfObject(root, source) : [sheetOfArray([root].flat(), source)];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (SURELY_JSON.test(text) || /\.json$/i.test(source.fileName)) throw invalidJson(json, error);
    return undefined;
  }
}
