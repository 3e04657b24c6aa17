import clsx from 'clsx';
import type { ComponentType, MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import {
  asList,
  asText,
  FieldValue,
  isBlank,
  pictureField,
  recordPath,
  Thumbnail,
  titleOf,
  useLocalize,
  useRecordTitle,
  withoutIdleWarnings,
  type Field,
  type Row,
  type Source,
} from '../../fields';
import { Checkbox, Table, Td, Th, Tr } from '../../ui';
import { ActionTriggers } from '../actions/action-buttons';
import type { StartAction } from '../actions/use-action-dialog';
import { ChangeBadge } from '../diff/change-badge';
import { ColumnHeader, isNumeric } from './column-header';
import { useListText } from './messages';
import type { RecordList } from './use-record-list';
import { isCutShort, WholeValue } from './whole-value';

interface RecordRowsProps {
  source: Source;
  list: RecordList;
  rows: Row[];
  selectable: boolean;
  fixed?: Row;
  /** Long text wraps instead of being cut short. */
  wholeText?: boolean;
  /** By column, in place of its field's own cell. */
  cells?: Partial<Record<string, ComponentType<{ row: Row }>>>;
  /** In place of the menu of the source's actions. */
  buttonsOf?: (row: Row) => ReactNode;
  onAction: StartAction;
}

const MOST_CHARACTERS_KEPT = 14;

/** Text may be cut to make room, but no shorter than a name. An empty column takes only its heading. */
function leastWidthOf({ name, type, item }: Field, rows: Row[]): string | undefined {
  if (!['text', 'id'].includes(item?.type ?? type)) return undefined;
  const lengths = rows.map((row) => asText(item ? asList(row[name])[0] : row[name]).length);
  return `calc(${Math.min(Math.max(0, ...lengths), MOST_CHARACTERS_KEPT)}ch + ${item ? 2.25 : 1.25}rem)`;
}

/** A table that is too wide scrolls beneath its rows' menus. */
const PINNED = 'sticky right-0';

export function RecordRows(props: RecordRowsProps) {
  const { source, list, rows, selectable, fixed = {}, wholeText, cells, buttonsOf, onAction } = props;
  const t = useListText();
  const localize = useLocalize();
  const navigate = useNavigate();
  const { selected, select } = list;
  const columns = withoutIdleWarnings(source.columns, rows).filter(({ name }) => !(name in fixed));
  const linked = columns.find(({ name }) => name === source.titleField) ?? columns[0];
  const widths = new Map(columns.map((field) => [field, leastWidthOf(field, rows)]));
  const hasActions = Boolean(buttonsOf) || source.actions.some((action) => action.target);

  function open({ target, currentTarget }: MouseEvent, row: Row) {
    // Clicks in a row's menu bubble here through its portal.
    const onRow = target instanceof Element && currentTarget.contains(target) && !target.closest('a, button, label');
    if (onRow && source.detail && !getSelection()?.toString()) void navigate(recordPath(source, String(row.id)));
  }

  function cellOf(field: Field, row: Row) {
    const Cell = cells?.[field.name];
    if (Cell) return <Cell row={row} />;
    if (wholeText && field.type === 'text' && !(field === linked && source.detail))
      return (
        <div className="py-1.5">
          <FieldValue field={field} value={row[field.name]} parent={row} />
        </div>
      );
    if (source.isPlayerState && isCutShort(field) && !isBlank(row[field.name]))
      return <WholeValue field={field} row={row} />;
    if (field === linked && !(source.isPlayerState && field.reference))
      return <TitleCell source={source} field={field} row={row} />;
    return <FieldValue field={field} value={row[field.name]} parent={row} compact />;
  }

  return (
    <Table label={localize(source.label)}>
      <thead>
        <tr>
          {selectable && (
            <Th className="w-8 pr-0">
              <Checkbox
                aria-label={t('selectAll')}
                checked={selected.length === rows.length}
                indeterminate={selected.length > 0 && selected.length < rows.length}
                onChange={(event) => select(event.target.checked ? rows : [])}
              />
            </Th>
          )}
          {columns.map((field) => (
            <ColumnHeader key={field.name} field={field} sortable={source.sortKeys.includes(field.name)} list={list} />
          ))}
          {hasActions && (
            <Th className={clsx('w-10', PINNED)}>
              <span className="sr-only">{t('actions')}</span>
            </Th>
          )}
        </tr>
      </thead>
      <tbody aria-busy={list.stale}>
        {rows.map((row, at) => (
          <Tr
            key={asText(row.id ?? at)}
            onClick={(event) => open(event, row)}
            className={clsx(
              'bg-surface',
              source.detail && 'cursor-pointer',
              selected.includes(row) && 'bg-accent-soft!',
            )}
          >
            {selectable && (
              <Td className="pr-0">
                <label className="-m-2 block p-2">
                  <Checkbox
                    aria-label={t('select', { name: titleOf(source, row) })}
                    checked={selected.includes(row)}
                    onChange={(event) =>
                      select(event.target.checked ? [...selected, row] : selected.filter((other) => other !== row))
                    }
                  />
                </label>
              </Td>
            )}
            {columns.map((field) => (
              <Td
                key={field.name}
                className={clsx(isNumeric(field) && 'text-right')}
                style={{ minWidth: widths.get(field) }}
              >
                {cellOf(field, row)}
              </Td>
            ))}
            {hasActions && (
              <Td className={buttonsOf ? 'text-right whitespace-nowrap' : clsx(PINNED, 'bg-inherit')}>
                {buttonsOf ? (
                  buttonsOf(row)
                ) : (
                  <ActionTriggers source={source} record={row} shown={0} onStart={onAction} />
                )}
              </Td>
            )}
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

function TitleCell({ source, field, row }: { source: Source; field: Field; row: Row }) {
  const picture = pictureField(source);
  const name = useRecordTitle(source, row);
  const isPlain = field.name === source.titleField && ['text', 'id', 'reference'].includes(field.type) && !field.widget;
  const title = isPlain ? (
    <span className="block max-w-72 truncate">{name}</span>
  ) : (
    <FieldValue field={field} value={row[field.name]} parent={row} compact />
  );
  return (
    <div className="inline-flex items-center gap-2.5 align-middle font-medium">
      {picture && <Thumbnail url={row[picture.name]} className="size-8" />}
      {source.detail ? (
        <Link to={recordPath(source, String(row.id))} className="hover:underline">
          {title}
        </Link>
      ) : (
        title
      )}
      <ChangeBadge kind={row.draftState} />
    </div>
  );
}
