import { usePreviewText } from './messages';

/** The server names a cell as "B2", and a whole line as "row 2". */
export function CellName({ cell }: { cell: string }) {
  const t = usePreviewText();
  const number = /^row (\d+)$/.exec(cell)?.[1];
  return number ? t('line', { number }) : <span className="font-mono">{cell}</span>;
}
