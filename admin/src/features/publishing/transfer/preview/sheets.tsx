import { useState } from 'react';
import { useCatalog, useLocalize } from '../../../../fields';
import type { PlannedSheetFragment, SheetInput } from '../../../../generated/graphql';
import { Alert, Badge, Button, Card, Select } from '../../../../ui';
import { Columns, isUnknown } from './columns';
import { correctSheet, intoCollection, intoField } from './corrections';
import { usePreviewText } from './messages';
import { useFieldLabel } from './use-field-label';
import type { SectionProps } from './use-preview';

export function Sheets({ preview: { choices, change }, plan: { sheets } }: SectionProps) {
  const t = usePreviewText();
  return (
    <Card flush title={t('sheets')}>
      <div className="divide-y">
        {sheets.map((sheet) => (
          <Sheet
            key={sheet.name}
            sheet={sheet}
            said={choices.sheets?.find(({ name }) => name === sheet.name)}
            onCorrect={(correct) => change({ sheets: correctSheet(choices.sheets, sheets, sheet.name, correct) })}
          />
        ))}
      </div>
    </Card>
  );
}

interface SheetProps {
  sheet: PlannedSheetFragment;
  said?: SheetInput;
  onCorrect: (correct: (sheet: SheetInput) => SheetInput) => void;
}

function Sheet({ sheet, said, onCorrect }: SheetProps) {
  const t = usePreviewText();
  const localize = useLocalize();
  const labelOf = useFieldLabel();
  const { collections } = useCatalog();
  const [toggled, setToggled] = useState<boolean>();
  const collection = (said ?? sheet).collection ?? '';
  const isPlanned = collection === sheet.collection;
  const unknown = sheet.columns.filter(isUnknown).length;
  // Columns that all found their field need no attention.
  const open =
    isPlanned &&
    (toggled ?? (unknown > 0 || sheet.columns.some(({ remembered }) => remembered) || Boolean(said?.columns)));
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
        {isPlanned && (
          <Button variant="ghost" aria-expanded={open} onClick={() => setToggled(!open)}>
            {t(open ? 'hideColumns' : 'showColumns', { count: sheet.columns.length })}
          </Button>
        )}
        <Select
          className="w-56"
          aria-label={t('collectionFor', sheet)}
          value={collection}
          onChange={(event) => onCorrect(intoCollection(event.target.value || null))}
        >
          <option value="">{t('leaveOut')}</option>
          {collections.map(({ name, label }) => (
            <option key={name} value={name}>
              {localize(label)}
            </option>
          ))}
        </Select>
      </div>
      {collection && sheet.notes.length > 0 && (
        <div className="px-4 pb-3">
          <Alert tone="neutral">
            {sheet.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Alert>
        </div>
      )}
      {open && <Columns sheet={sheet} said={said} onMatch={(name, field) => onCorrect(intoField(name, field))} />}
    </div>
  );
}
