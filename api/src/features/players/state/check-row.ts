import { isDeepStrictEqual } from 'node:util';
import { ID_FORMAT, referenceProblems, validateFields, type Content, type Shape } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { isJsonObject, type JsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import { valueAt } from './fit';

export function undeclaredIn({ fields }: Shape, value: JsonObject, prefix = ''): FieldProblem[] {
  return Object.entries(value).flatMap(([name, held]) => {
    const type = fields.find((field) => field.name === name)?.type;
    if (!type) return [{ path: prefix + name, message: say('notDeclared'), rule: 'undeclared' }];
    if (type.kind !== 'object') return [];
    if (isJsonObject(held)) return undeclaredIn(type, held, `${prefix}${name}.`);
    return (Array.isArray(held) ? held : []).flatMap((item, index) =>
      isJsonObject(item) ? undeclaredIn(type, item, `${prefix}${name}.${index}.`) : [],
    );
  });
}

export function problemsOf(content: Content, shape: Shape, row: JsonObject): FieldProblem[] {
  if (typeof row.id === 'string' && !ID_FORMAT.test(row.id)) {
    return [{ path: 'id', message: say('idFormat'), rule: 'idFormat' }];
  }
  return [...validateFields(shape, row), ...referenceProblems(content, shape, row)];
}

/** A value that the row had already is let through, so that a tighter limit or deleted content locks no row. */
export function newProblemsOf(content: Content, shape: Shape, row: JsonObject, before?: JsonObject): FieldProblem[] {
  const problems = problemsOf(content, shape, row);
  if (!before || problems.length === 0) return problems;
  const known = problemsOf(content, shape, before);
  // An item of a list may have moved.
  const placeOf = (path: string) => path.replace(/\.\d+/g, '');
  const isKnown = ({ path, rule }: FieldProblem) =>
    known.some(
      (old) =>
        old.rule === rule &&
        placeOf(old.path) === placeOf(path) &&
        isDeepStrictEqual(valueAt(before, old.path), valueAt(row, path)),
    );
  return problems.filter((problem) => !isKnown(problem));
}
