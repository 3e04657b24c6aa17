import type { PlannedSheetFragment, SheetInput } from '../../../../generated/graphql';

/** Naming one sheet leaves out all others, so the first correction starts from what the server had matched. */
export function correctSheet(
  said: SheetInput[] | null | undefined,
  planned: PlannedSheetFragment[],
  name: string,
  correct: (sheet: SheetInput) => SheetInput,
): SheetInput[] {
  return planned
    .map(
      (sheet) => said?.find((each) => each.name === sheet.name) ?? { name: sheet.name, collection: sheet.collection },
    )
    .map((sheet) => (sheet.name === name ? correct(sheet) : sheet));
}

/** Corrections to columns name the fields of one collection, so they do not follow a sheet to another. */
export const intoCollection =
  (collection: string | null) =>
  ({ name }: SheetInput): SheetInput => ({ name, collection });

export const intoField =
  (name: string, field: string | null) =>
  (sheet: SheetInput): SheetInput => ({
    ...sheet,
    columns: [...(sheet.columns ?? []).filter((column) => column.name !== name), { name, field }],
  });
