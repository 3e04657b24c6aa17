import type { Content, FieldSpec } from '../../../content';
import type { Json } from '../../../core/json';
import { say } from '../../../core/messages';
import { fold } from '../../../core/text';
import { DateTime } from '../../../graphql/scalars';
import type { Reading } from '../../../tables';
import { fieldReader } from '../transfer';
import { namesOfType } from './read-grid';

function readEach(value: Json, read: (item: Json) => Reading): Reading {
  if (!Array.isArray(value)) return read(value);
  const readings = value.map(read);
  const items = readings.flatMap((reading) => ('value' in reading ? [reading.value] : []));
  return readings.find((reading) => 'problem' in reading) ?? { value: items };
}

function readInstant(value: Json): Reading {
  try {
    return { value: DateTime.parseValue(value).toISOString() };
  } catch {
    return { problem: say('mustBeTime') };
  }
}

/** Stores a value as the typed mutations would. Validation then judges its type. */
export function readValue({ type }: FieldSpec, value: Json): Reading {
  if (type.name === 'JSON' || value === null) return { value };
  return readEach(value, (item) => {
    if (type.name === 'DateTime') return readInstant(item);
    return { value: type.name === 'ID' && Number.isSafeInteger(item) ? String(Number(item)) : item };
  });
}

/** An id wins over a name. What is neither is left for validation to report. */
function referenceReader(content: Content, typeName: string): (item: Json) => Reading {
  const names = namesOfType(content, typeName);
  const ids = new Set(names.map(([id]) => id));
  const idOfName = new Map<string, string | null>();
  for (const [id, name] of names) idOfName.set(fold(name), idOfName.has(fold(name)) ? null : id);
  return (item) => {
    if (typeof item !== 'string' || ids.has(item)) return { value: item };
    const id = idOfName.get(fold(item));
    return id === null ? { problem: say('nameOfSeveralRows', { item }) } : { value: id ?? item };
  };
}

/** `column` is every text given for the field, from which the importer's rules tell its date order and decimal mark. */
export function textReader(content: Content, field: FieldSpec, column: string[]): (text: string) => Reading {
  const read = fieldReader(field, column, 1, {});
  const readReference = field.reference && referenceReader(content, field.reference);
  const mayBeEmptyText = field.required && !field.list && field.constraint.minLength === 0;
  return (text) => {
    const reading = read([text.trim() === '' ? null : text]);
    if (!('value' in reading)) return reading;
    if (reading.value === null && mayBeEmptyText) return { value: '' };
    return readReference ? readEach(reading.value, readReference) : reading;
  };
}
