import { asList, asRow, useLocalize, type CellProps, type Field, type Row } from '../../../fields';
import { usePlacementText } from './messages';
import { poseOf } from './pose';
import { Stage } from './stage';
import { facingsOf, useScene } from './use-scene';

function Summary({ field, entry }: { field: Field; entry: Row }) {
  const t = usePlacementText();
  const localize = useLocalize();
  const facing = facingsOf(field).find(({ value }) => value === entry.facing);
  return (
    <span className="tabular-nums">
      <span className="font-medium">{facing && localize(facing.label)}</span> {t('summary', poseOf(entry))}
    </span>
  );
}

function Gallery({ field, value, parent }: CellProps) {
  const scene = useScene(field, parent);
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-3 text-xs">
      {asList(value)
        .map(asRow)
        .map((entry) => (
          <li key={String(entry.facing)}>
            <Stage scene={scene} facing={String(entry.facing)} pose={poseOf(entry)} className="mb-1 rounded-md" />
            <Summary field={field} entry={entry} />
          </li>
        ))}
    </ul>
  );
}

/** A diff shows one facing at a time, and anything else the whole list. */
export function PlacementCell(props: CellProps) {
  const { field, value, compact } = props;
  const t = usePlacementText();
  if (!field.item) return <Summary field={field} entry={asRow(value)} />;
  return compact ? t('placed', { placed: asList(value).length, all: facingsOf(field).length }) : <Gallery {...props} />;
}
