import { isEnumType, isListType, isNonNullType, isObjectType, type GraphQLOutputType } from 'graphql';
import { SINGLETON_ID, withPictureOrigin, type Content } from '../../content';
import { toJson } from '../../core/json';
import { isStorable } from '../../core/text';
import { checkStorable } from '../../graphql/directives/check-arguments';
import { readDirective } from '../../graphql/directives/read';
import { DateTime } from '../../graphql/scalars';
import { wrongValue } from '../context/values';

const isText = (value: unknown) => typeof value === 'string' && isStorable(value);

function isTime(value: unknown): boolean {
  try {
    return (value instanceof Date || typeof value === 'string') && Boolean(DateTime.serialize(value));
  } catch {
    return false;
  }
}

/** Stricter than GraphQL, which would make 1 of `true`, and a string of a number. */
const SCALARS: Partial<Record<string, (value: unknown) => boolean>> = {
  ID: isText,
  String: isText,
  Int: (value) => typeof value === 'number' && (value | 0) === value,
  SafeInt: Number.isSafeInteger,
  Float: Number.isFinite,
  Boolean: (value) => typeof value === 'boolean',
  DateTime: isTime,
  JSON: (value) => typeof value !== 'function' && checkStorable('', value).length === 0,
};

function isConcealed(content: Content, unless: string | undefined): boolean {
  return unless !== undefined && !content.row({ collection: 'gameSettings', rowId: SINGLETON_ID })?.[unless];
}

/** A copy of what clients may see of a rule's result. Throws where serving it would fail, after the commit. */
export function fitResult(content: Content, declared: GraphQLOutputType, value: unknown, path = 'result'): unknown {
  const misfit = () => wrongValue(`Its ${path}`, `of the type ${String(declared)}`, value);
  if (value === null || value === undefined) {
    if (isNonNullType(declared)) throw misfit();
    return null;
  }
  if (typeof value === 'object' && 'then' in value && typeof value.then === 'function') throw misfit();
  const type = isNonNullType(declared) ? declared.ofType : declared;
  if (isListType(type)) {
    if (!Array.isArray(value)) throw misfit();
    return Array.from(value, (item, index) => fitResult(content, type.ofType, item, `${path}.${index}`));
  }
  if (isObjectType(type)) {
    if (typeof value !== 'object' || Array.isArray(value)) throw misfit();
    const result: Record<string, unknown> = {};
    for (const { name, type: inner, astNode } of Object.values(type.getFields())) {
      if (readDirective(astNode, 'serverOnly')) continue;
      const isHidden = isConcealed(content, readDirective(astNode, 'concealed')?.unless);
      result[name] = isHidden ? null : fitResult(content, inner, Reflect.get(value, name), `${path}.${name}`);
    }
    return result;
  }
  if (!(isEnumType(type) ? typeof value === 'string' && type.getValue(value) : SCALARS[type.name]?.(value))) {
    throw misfit();
  }
  const { pictureOrigin } = content.model;
  if (typeof value === 'string') return pictureOrigin ? withPictureOrigin(value, pictureOrigin) : value;
  return typeof value === 'object' ? toJson(value) : value;
}
