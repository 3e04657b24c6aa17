import { Link } from 'react-router';
import { recordPath, type Source } from '../../../../fields';
import { Icon } from '../../../../ui';
import { useGridText } from '../messages';
import { labelOf, type Column } from '../model/columns';
import type { GridRow, UnsavedCell } from '../model/types';
import { CellPicture } from './cell-picture';

interface Props {
  source: Source;
  row: GridRow;
  column: Column;
  unsaved?: UnsavedCell;
}

function FormLink({ source, row, column }: Props) {
  const t = useGridText();
  const value = row[column.field.name];
  const label = Array.isArray(value) ? t('items', { count: value.length }) : labelOf(column, row);
  return (
    <Link to={recordPath(source, row.id)} tabIndex={-1} title={t('open')} className="link truncate">
      {label || '—'}
    </Link>
  );
}

export function CellContent(props: Props) {
  const { row, column, unsaved } = props;
  if (column.isLink) return <FormLink {...props} />;
  const label = unsaved ? (column.choices?.get(unsaved.text) ?? unsaved.text) : labelOf(column, row);
  const isPicture = column.field.widget?.name === 'image' && !column.field.item && !unsaved && label !== '';
  return (
    <>
      {unsaved?.problem && <Icon name="circle-alert" className="size-3.5" />}
      {isPicture && <CellPicture url={label} />}
      <span className={unsaved?.problem ? 'flex-1 truncate' : 'truncate'}>{label}</span>
    </>
  );
}
