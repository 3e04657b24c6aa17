import type { Field, Row, Text } from './model';

/** Stands in for typed text that is not yet a value of its field, so that the text is kept and the form is not sent. */
export class Unparsed {
  constructor(
    readonly text: string,
    readonly rule: 'number' | 'integer' | 'ambiguousNumber' | 'json' | 'time',
    /** For the placeholders in the rule's message. */
    readonly params?: Row,
  ) {}
}

const isRow = (value: unknown): value is Row => typeof value === 'object' && value !== null && !Array.isArray(value);
export const asRow = (value: unknown): Row => (isRow(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown) =>
  value == null ? '' : typeof value === 'string' ? value : JSON.stringify(value);
export const isBlank = (value: unknown) =>
  value == null || value === '' || (Array.isArray(value) && value.length === 0);
export const joinPath = (path: string, key: string | number) => (path ? `${path}.${key}` : String(key));
export const editable = (fields: Field[] = []) => fields.filter((field) => !field.computed);

/** In the order of the names. One that the viewer may not see is left out. */
export const fieldsNamed = (fields: Field[], names: readonly string[]) =>
  names.flatMap((wanted) => fields.filter(({ name }) => name === wanted));

/** Most rows have none of these. */
const OCCASIONAL = ['warning', 'overlays'];

/** A warning gets no column until some row has one, and neither do a record's campaigns. */
export const withoutIdleWarnings = (fields: Field[], rows: Row[]) =>
  fields.filter(
    ({ name, widget }) => !OCCASIONAL.includes(widget?.name ?? '') || rows.some((row) => !isBlank(row[name])),
  );

/** Deep equality in which key order, `__typename` and null against absent make no difference. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => sameValue(item, b[at]));
  if (isRow(a) && isRow(b))
    return Object.keys({ ...a, ...b }).every((key) => key === '__typename' || sameValue(a[key], b[key]));
  return (a ?? null) === (b ?? null);
}

/** A default may leave out the fields inside it, which then start from their own. */
function completed({ item, fields }: Field, given: unknown): unknown {
  if (item && Array.isArray(given)) return given.map((element) => completed(item, element));
  if (!fields || !isRow(given)) return given;
  const valueOf = (field: Field) => (field.name in given ? completed(field, given[field.name]) : initialValue(field));
  return Object.fromEntries(editable(fields).map((field) => [field.name, valueOf(field)]));
}

export function initialValue(field: Field): unknown {
  if (field.defaultValue !== undefined) return completed(field, field.defaultValue);
  if (!field.required) return null;
  const { item } = field;
  if (item) return Array.from({ length: field.constraint?.minItems ?? 0 }, () => initialValue(item));
  if (field.fields) return initialRow(field.fields);
  if (field.type === 'boolean') return false;
  return field.type === 'text' ? '' : null;
}

export const initialRow = (fields: Field[]): Row =>
  Object.fromEntries(editable(fields).map((field) => [field.name, initialValue(field)]));

/** The value as the API's input type takes it. */
export function toInput(field: Field, value: unknown): unknown {
  if (value == null || (value === '' && !field.required)) return null;
  const { item, fields } = field;
  if (item) return asList(value).map((element) => toInput(item, element));
  return fields ? toInputRow(fields, asRow(value)) : value;
}

/** Leaves out empty fields, except those that clear a value in `before`. */
export function toInputRow(fields: Field[], row: Row, before: Row = {}): Row {
  const entries = editable(fields).map((field) => [field.name, toInput(field, row[field.name])] as const);
  return Object.fromEntries(entries.filter(([name, value]) => value !== null || before[name] != null));
}

/** The rule that each path breaks, of those that would keep a request from reaching the server's own checks. */
export function findProblems(
  field: Field,
  value: unknown,
  path: string,
): { path: string; rule: string; params?: Row }[] {
  const isRange = field.type === 'numberRange' || field.type === 'timeRange';
  const unparsed = (isRange ? Object.values(asRow(value)) : [value]).find((part) => part instanceof Unparsed);
  if (unparsed) return [{ path, rule: unparsed.rule, params: unparsed.params }];
  const needsText = field.defaultValue !== '' && field.constraint?.minLength !== 0;
  if (value == null || (value === '' && needsText)) return field.required ? [{ path, rule: 'required' }] : [];
  const { item } = field;
  if (item) return asList(value).flatMap((element, at) => findProblems(item, element, joinPath(path, at)));
  return editable(field.fields).flatMap((child) =>
    findProblems(child, asRow(value)[child.name], joinPath(path, child.name)),
  );
}

/** The field at a path such as `questions.0.prompt`. */
export function fieldAt(fields: Field[], path: string): Field | undefined {
  const root: Partial<Field> = { fields };
  return path
    .split('.')
    .reduce<Partial<Field> | undefined>(
      (outer, step) => (/^\d+$/.test(step) ? outer?.item : outer?.fields?.find(({ name }) => name === step)),
      root,
    ) as Field | undefined;
}

/** Turns `questions.0.prompt` into "Questions › 1 › Prompt". */
export function describePath(fields: Field[], path: string, localize: (text: Text) => string): string {
  let scope = fields;
  const steps = path.split('.').map((step) => {
    if (/^\d+$/.test(step)) return String(Number(step) + 1);
    const field = scope.find(({ name }) => name === step);
    scope = (field?.item ?? field)?.fields ?? [];
    return field ? localize(field.label) : step;
  });
  return steps.join(' › ');
}

/** A reference with a number, such as a currency and its amount. */
export function isPair({ fields = [] }: Field): boolean {
  const [choice, amount] = fields;
  const isPlain = fields.length === 2 && fields.every(({ help, computed }) => !help && !computed);
  return isPlain && choice?.type === 'reference' && amount?.type === 'integer';
}
