import type { Field } from '../../../fields/model';

/** A number that every row may have. */
export interface Measure {
  path: string;
  /** It lies in a list, whose entries are added up. */
  isTotal: boolean;
}

export function measuresOf(fields: Field[], prefix = '', inList = false): Measure[] {
  return fields.flatMap((field) => {
    const path = prefix + field.name;
    const { type, fields: nested } = field.item ?? field;
    const isTotal = inList || Boolean(field.item);
    // A widget with `of` marks a position in a list or a picture, which is no amount.
    if (field.computed || field.widget?.of || path === 'revision') return [];
    if (nested) return measuresOf(nested, `${path}.`, isTotal);
    return type === 'integer' || type === 'float' ? [{ path, isTotal }] : [];
  });
}
