import type { Json } from '../../../core/json';

/** Every text in a value, with a path such as `questions.0.prompt`. */
export function textsIn(value: Json, path: string[] = []): { path: string; text: string }[] {
  if (typeof value === 'string') return [{ path: path.join('.'), text: value }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => textsIn(item, [...path, key]));
}
