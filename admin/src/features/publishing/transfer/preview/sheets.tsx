import { Suspense, useState, type ReactNode } from 'react';
import { useCatalog, useLocalize } from '../../../../fields';
import type { PlannedSheetFragment, SheetInput } from '../../../../generated/graphql';
import { Alert, Badge, Button, Card, Select } from '../../../../ui';
import { AddFieldDialog, DesignButton } from '../../tables';
import { Columns, isUnknown } from './columns';
import { correctSheet, intoCollection, intoField } from './corrections';
import { usePreviewText } from './messages';
import { useFieldLabel } from './use-field-label';
import { couldBeTable, type NewTableChoice } from './use-new-tables';
import type { SectionProps } from './use-preview';

const NEW_TABLE = '+';

export function Sheets({
  preview,
  plan: { sheets, problems },
  newTables,
}: SectionProps & { newTables: NewTableChoice }) {
  const t = usePreviewText();
  const { choices, change, input } = preview;
  const { collections } = useCatalog();
  const [adding, setAdding] = useState<{ sheet: string; column: string; collection: string }>();
  const correct = (name: string, how: (sheet: SheetInput) => SheetInput) =>
    change({ sheets: correctSheet(choices.sheets, sheets, name, how) });
  return (
    <Card flush title={t('sheets')}>
      <div className="divide-y">
        {sheets.map((sheet) => {
          const { name, collection } = sheet;
          const type = collections.find((source) => source.name === collection)?.typeName;
          return (
            <Sheet
              key={name}
              sheet={sheet}
              said={choices.sheets?.find((each) => each.name === name)}
              newTables={newTables}
              onCorrect={(how) => correct(name, how)}
              onAddField={(column) => collection && setAdding({ sheet: name, column, collection })}
            >
              {/* The fault may be the table's. Another tab leaves the file where it is. */}
              {newTables.isOffered && problems.nodes.some((problem) => problem.sheet === name) && (
                <DesignButton type={type} target="_blank" />
              )}
            </Sheet>
          );
        })}
      </div>
      {adding && input && (
        <Suspense>
          <AddFieldDialog
            {...adding}
            fileId={input.fileId}
            encoding={input.encoding}
            onClose={() => setAdding(undefined)}
            onAdded={(columns) => {
              const others = (said: SheetInput) => (said.columns ?? []).filter(({ name }) => name !== adding.column);
              correct(adding.sheet, (said) => ({ ...said, columns: [...others(said), ...columns] }));
              setAdding(undefined);
            }}
          />
        </Suspense>
      )}
    </Card>
  );
}

interface SheetProps {
  sheet: PlannedSheetFragment;
  said?: SheetInput;
  onCorrect: (correct: (sheet: SheetInput) => SheetInput) => void;
  newTables: NewTableChoice;
  onAddField: (column: string) => void;
  children: ReactNode;
}

function Sheet({ sheet, said, newTables, onCorrect, onAddField, children }: SheetProps) {
  const t = usePreviewText();
  const localize = useLocalize();
  const labelOf = useFieldLabel();
  const { collections } = useCatalog();
  const [toggled, setToggled] = useState<boolean>();
  const isNew = newTables.has(sheet.name);
  const collection = isNew ? NEW_TABLE : ((said ?? sheet).collection ?? '');
  const isPlanned = collection === sheet.collection;
  const unknown = sheet.columns.filter(isUnknown).length;
  // Columns that all found their field need no attention.
  const open =
    isPlanned &&
    (toggled ?? (unknown > 0 || sheet.columns.some(({ remembered }) => remembered) || Boolean(said?.columns)));
  const mayBeNew = newTables.isOffered && couldBeTable(sheet);
  const looksNew = !collection || (isPlanned && unknown * 3 >= sheet.columns.length);
  function choose(value: string) {
    newTables.set(sheet.name, value === NEW_TABLE);
    onCorrect(intoCollection(value === NEW_TABLE ? null : value || null));
  }
  const key = sheet.matchedOn.map((path) => labelOf(collection, path)).join(' + ');
  return (
    <div role="group" aria-label={sheet.name}>
      <div className="flex flex-wrap items-center gap-3 px-4 py-3">
        <div className="min-w-48 flex-1">
          <h3 className="flex flex-wrap items-center gap-2 font-medium wrap-anywhere">
            {sheet.name}
            {isPlanned && unknown > 0 && <Badge tone="warning">{t('unknownCount', { count: unknown })}</Badge>}
          </h3>
          <p className="text-xs text-muted">
            {t('lines', { count: sheet.lineCount })}
            {isPlanned && ` · ${key ? t('matchedOn', { key }) : t('allNew')}`}
          </p>
        </div>
        {children}
        {mayBeNew && looksNew && (
          <Button icon="plus" onClick={() => choose(NEW_TABLE)}>
            {t('makeTable')}
          </Button>
        )}
        {isPlanned && (
          <Button variant="ghost" aria-expanded={open} onClick={() => setToggled(!open)}>
            {t(open ? 'hideColumns' : 'showColumns', { count: sheet.columns.length })}
          </Button>
        )}
        <Select
          className="w-56"
          aria-label={t('collectionFor', sheet)}
          value={collection}
          onChange={(event) => choose(event.target.value)}
        >
          <option value="">{t('leaveOut')}</option>
          {mayBeNew && <option value={NEW_TABLE}>{t('newTable')}</option>}
          {collections.map(({ name, label }) => (
            <option key={name} value={name}>
              {localize(label)}
            </option>
          ))}
        </Select>
      </div>
      {collection && !isNew && sheet.notes.length > 0 && (
        <div className="px-4 pb-3">
          <Alert tone="neutral">
            {sheet.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Alert>
        </div>
      )}
      {open && (
        <Columns
          sheet={sheet}
          said={said}
          onAddField={onAddField}
          onMatch={(name, field) => onCorrect(intoField(name, field))}
        />
      )}
    </div>
  );
}
