import { useCatalog, type Field } from '../../../../fields';

/** A field of `RepairInput` with some changes, in a list that is empty when the viewer may not use it. */
export function useInputFields() {
  const [input] = useCatalog().describe('query', 'previewRepair')?.arguments ?? [];
  return (name: string, changes: Partial<Field> = {}): Field[] =>
    (input?.fields ?? []).filter((field) => field.name === name).map((field) => ({ ...field, ...changes }));
}
