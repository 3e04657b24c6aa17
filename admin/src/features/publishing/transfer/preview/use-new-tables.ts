import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useCan, useWrite } from '../../../../console';
import type { PastImportFragment, PlannedSheetFragment, SheetInput } from '../../../../generated/graphql';
import { toast } from '../../../../ui';
import { DECLARE } from '../../tables';
import { ApplyImport, PreviewQuery } from '../documents';
import { isUnknown } from './columns';
import { correctSheet } from './corrections';
import { usePreviewText } from './messages';
import type { Preview } from './use-preview';

export const couldBeTable = ({ columns }: PlannedSheetFragment): boolean => columns.length > 1;

/** The sheets that are to become tables. At first these are the unmatched ones, unless the file looks familiar. */
export function useNewTables(preview: Preview, onImported: (record: PastImportFragment) => void) {
  const t = usePreviewText();
  const client = useApolloClient();
  const write = useWrite();
  const mayDeclare = useCan()(DECLARE);
  const { plan, input, choices } = preview;
  const planned = plan?.sheets ?? [];
  const [chosen, setChosen] = useState<string[]>();
  if (!chosen && plan && !preview.stale) {
    const isKnown = planned.some(({ collection, columns }) => collection && !columns.some(isUnknown));
    const unmatched = planned.filter((sheet) => !sheet.collection && couldBeTable(sheet));
    setChosen(mayDeclare && !isKnown && !input?.collection ? unmatched.map(({ name }) => name) : []);
  }
  const names = chosen ?? [];
  const goesElsewhere = ({ name, collection }: PlannedSheetFragment) =>
    !names.includes(name) && Boolean((choices.sheets?.find((said) => said.name === name) ?? { collection }).collection);
  /** Rows for tables that were there before are previewed first, as in any import. */
  const imports = !planned.some(goesElsewhere);

  async function importNow(sheets: SheetInput[]): Promise<PastImportFragment | undefined> {
    if (!input || !imports) return undefined;
    const variables = { input: { ...input, sheets }, first: 1 };
    const checked = (await client.query({ query: PreviewQuery, variables })).data?.previewImport;
    if (!checked?.ready || checked.difference.totalCount === 0) return undefined;
    return (await write(ApplyImport, { input: variables.input, fingerprint: checked.fingerprint })).applyImport;
  }

  async function onCreated(created: SheetInput[]) {
    const sheets = created.reduce(
      (said, sheet) => correctSheet(said, planned, sheet.name, () => sheet),
      choices.sheets ?? [],
    );
    // Whatever stands in the way, the preview then shows it.
    const record = await importNow(sheets).catch(() => undefined);
    toast.success(t('tablesCreated', { count: created.length }));
    preview.change({ sheets });
    setChosen([]);
    if (record) onImported(record);
  }

  return {
    sheets: planned.filter(({ name }) => names.includes(name)),
    isOffered: mayDeclare,
    imports,
    onCreated,
    has: (name: string) => names.includes(name),
    set: (name: string, isNew: boolean) =>
      setChosen([...names.filter((other) => other !== name), ...(isNew ? [name] : [])]),
  };
}

export type NewTableChoice = ReturnType<typeof useNewTables>;
