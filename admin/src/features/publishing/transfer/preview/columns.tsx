import clsx from 'clsx';
import type { PlannedSheetFragment, SheetInput } from '../../../../generated/graphql';
import { Badge, Button, Select, Table, Td, Th, Tr } from '../../../../ui';
import { usePreviewText } from './messages';
import { useFieldLabel } from './use-field-label';

type Column = PlannedSheetFragment['columns'][number];

/** The export's own column, which no one can put into a field. */
const BASE_COLUMN = '_base';
const UNKNOWN = '?';

export const isUnknown = ({ field, ignored }: Column) => !field && !ignored;

interface ColumnsProps {
  sheet: PlannedSheetFragment;
  said?: SheetInput;
  onMatch: (column: string, field: string | null) => void;
  onAddField: (column: string) => void;
}

export function Columns({ sheet, said, onMatch, onAddField }: ColumnsProps) {
  const t = usePreviewText();
  const labelOf = useFieldLabel();
  function choiceFor(column: Column) {
    const corrected = said?.columns?.find(({ name }) => name === column.name);
    return !corrected && isUnknown(column) ? UNKNOWN : ((corrected ?? column).field ?? '');
  }
  return (
    <div className="border-t">
      <Table label={t('columnsOf', sheet)}>
        <thead>
          <tr>
            <Th>{t('column')}</Th>
            <Th>{t('examples')}</Th>
            <Th className="w-63">
              <span className="ml-auto block w-56">{t('field')}</span>
            </Th>
          </tr>
        </thead>
        <tbody>
          {sheet.columns.map((column) => {
            const choice = choiceFor(column);
            return (
              <Tr key={column.letter} className={clsx(choice === UNKNOWN && 'bg-warning-soft hover:bg-warning-soft')}>
                <Td>
                  <span className="inline-block w-7 font-mono text-xs text-muted">{column.letter}</span>
                  <span className="font-medium">{column.name}</span> <span className="text-muted">{column.label}</span>{' '}
                  {column.remembered && <Badge tone="warning">{t('fromBefore')}</Badge>}
                </Td>
                <Td className="text-muted">
                  <span className="line-clamp-1 max-w-96 min-w-24 break-all">
                    {column.name === BASE_COLUMN ? t('base') : column.examples.join(' · ')}
                  </span>
                </Td>
                <Td>
                  <div className="flex items-center justify-end gap-2">
                    {choice === UNKNOWN && (
                      <Button icon="plus" onClick={() => onAddField(column.name)}>
                        {t('addField')}
                      </Button>
                    )}
                    <Select
                      className="w-56 shrink-0"
                      aria-label={t('fieldFor', column)}
                      disabled={column.name === BASE_COLUMN}
                      value={choice}
                      onChange={(event) => onMatch(column.name, event.target.value || null)}
                    >
                      {choice === UNKNOWN && (
                        <option value={UNKNOWN} disabled>
                          {t('unknown')}
                        </option>
                      )}
                      <option value="">{t('ignore')}</option>
                      {sheet.fields.map((path) => (
                        <option key={path} value={path}>
                          {labelOf(sheet.collection, path)}
                        </option>
                      ))}
                    </Select>
                  </div>
                </Td>
              </Tr>
            );
          })}
        </tbody>
      </Table>
      {(sheet.columns.some(isUnknown) || said?.columns) && (
        <p className="border-t px-4 py-2.5 text-xs text-muted">{t('remembered')}</p>
      )}
    </div>
  );
}
