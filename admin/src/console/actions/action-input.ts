import type { Action } from '../../fields/catalog';
import type { Field, Row } from '../../fields/model';
import { initialRow, toInputRow } from '../../fields/values';

const inputArgument = (action: Action) => action.arguments.find((argument) => argument.name === 'input');

/** What the dialog asks for: the arguments, with `input` opened up and the reason last, less what is already known. */
export function askedFields(action: Action, fixed: Row = {}): Field[] {
  const known = ['requestId', 'shown', action.target, action.target && 'revision', ...Object.keys(fixed)];
  return action.arguments
    .flatMap((argument) => (argument === inputArgument(action) ? (argument.fields ?? argument) : argument))
    .filter(({ name }) => !known.includes(name))
    .map((field) =>
      field.secret && field.type === 'text' ? { ...field, widget: field.widget ?? { name: 'password' } } : field,
    )
    .map((field) => (field.name === 'reason' ? { ...field, widget: field.widget ?? { name: 'multiline' } } : field))
    .toSorted((a, b) => Number(a.name === 'reason') - Number(b.name === 'reason'));
}

export function startingValues(action: Action, fields: Field[], record?: Row): Row {
  const prefilled = action.prefill && record ? fields.filter(({ name }) => name !== 'reason' && name in record) : [];
  return { ...initialRow(fields), ...Object.fromEntries(prefilled.map(({ name }) => [name, record?.[name]])) };
}

export function actionVariables(action: Action, values: Row, record?: Row, fixed: Row = {}): Row {
  const fields = askedFields(action, fixed);
  const flat: Row = {
    ...toInputRow(fields, values, startingValues(action, fields, record)),
    ...fixed,
    ...(action.target && record && { [action.target]: record.id, revision: record.revision }),
  };
  const pick = (from: Field[]) =>
    Object.fromEntries(from.filter(({ name }) => name in flat).map(({ name }) => [name, flat[name]]));
  const inputFields = inputArgument(action)?.fields;
  return { ...pick(action.arguments), ...(inputFields && { input: pick(inputFields) }) };
}

export function appliesTo({ when }: Action, record: Row) {
  if (!when) return true;
  return when.startsWith('!') ? !record[when.slice(1)] : Boolean(record[when]);
}

export const PLACEHOLDER = /{(\w+)}/g;

/** The record's fields that the action's button and dialog read. */
export function fieldsReadBy(action: Action): string[] {
  const mentioned = [...`${action.help?.en} ${action.help?.zh}`.matchAll(PLACEHOLDER)].flatMap(
    ([, name]) => name ?? [],
  );
  const prefilled = action.prefill ? askedFields(action).map(({ name }) => name) : [];
  return [
    ...mentioned,
    ...prefilled,
    ...(action.shows?.fields ?? []),
    ...(action.when ? [action.when.replace('!', '')] : []),
  ];
}
