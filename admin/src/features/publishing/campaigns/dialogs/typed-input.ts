import type { ActionFormProps } from '../../../../console';
import { findProblems, toInputRow, type Row } from '../../../../fields';

/** These fields of a form as the API takes them, or undefined while one of them is half typed. */
export function typedInput({ fields, values, record }: ActionFormProps, names: string[]): Row | undefined {
  const asked = fields.filter(({ name }) => names.includes(name));
  const isSound = asked.every((field) => findProblems(field, values[field.name], field.name).length === 0);
  return isSound ? toInputRow(asked, values, record) : undefined;
}
