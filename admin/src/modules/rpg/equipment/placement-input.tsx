import clsx from 'clsx';
import { useId, useState } from 'react';
import { asList, asRow, builtInKinds, FieldGrid, joinPath, useLocalize } from '../../../fields';
import type { InputProps, Row } from '../../../fields';
import { Button, Menu, MenuItem } from '../../../ui';
import { Handles } from './handles';
import { usePlacementText } from './messages';
import { mirrored, poseOf, type Pose } from './pose';
import { Stage } from './stage';
import { facingsOf, useScene } from './use-scene';

export function PlacementInput(props: InputProps) {
  const { field } = props;
  const fits = field.item && facingsOf(field).length > 0;
  // A studio may put the widget on a field of another shape.
  const { Input } = builtInKinds.types[field.type];
  const item = field.item && { ...field.item, widget: undefined };
  return fits ? <Editor {...props} /> : <Input {...props} field={{ ...field, item }} />;
}

function Editor({ field, value, parent, onChange, path, errors }: InputProps) {
  const t = usePlacementText();
  const localize = useLocalize();
  const hintId = useId();
  const scene = useScene(field, parent);
  const entries = asList(value).map(asRow);
  const facings = facingsOf(field).map(({ value: id, label }) => {
    const index = entries.findIndex((entry) => entry.facing === id);
    const isInvalid = Object.keys(errors).some((key) => key.startsWith(`${joinPath(path, index)}.`));
    return { id, name: localize(label), index, entry: entries[index], isInvalid };
  });
  const [chosen, choose] = useState<string>();
  const current = facings.find(({ id }) => id === chosen) ?? facings[0];
  if (!current) return null;

  const pose = poseOf(current.entry);
  const others = facings.filter(({ id, entry }) => entry && id !== current.id);
  const place = (patch: Row) => {
    const entry = { ...(current.entry ?? pose), ...patch, facing: current.id };
    onChange(current.entry ? entries.with(current.index, entry) : [...entries, entry]);
  };
  const takeFrom = (label: string, icon: string, convert: (pose: Pose) => Pose) => (
    <Menu
      trigger={
        <Button size="sm" icon={icon} disabled={others.length === 0}>
          {label}
        </Button>
      }
    >
      {others.map(({ id, name, entry }) => (
        <MenuItem key={id} onSelect={() => place(convert(poseOf(entry)))}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );

  return (
    <div className="@container space-y-4 rounded-lg border p-3">
      <div role="group" aria-label={t('facings')} className="grid grid-cols-4 gap-2 @xl:grid-cols-8">
        {facings.map(({ id, name, entry, isInvalid }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === current.id}
            onClick={() => choose(id)}
            className={clsx('group self-start rounded-md text-xs', isInvalid ? 'text-danger' : 'text-muted')}
          >
            <Stage
              scene={scene}
              facing={id}
              pose={entry && poseOf(entry)}
              className={clsx('mb-1 rounded-md group-aria-pressed:ring-2', isInvalid ? 'ring-2' : 'ring-primary')}
            />
            <span className="group-aria-pressed:font-medium group-aria-pressed:text-ink">{name}</span>{' '}
            {!entry && <span className="block">{t('unplaced')}</span>}
          </button>
        ))}
      </div>
      <div className="grid gap-x-5 gap-y-4 @xl:grid-cols-2">
        <Stage scene={scene} facing={current.id} pose={current.entry && pose} className="rounded-md">
          {(layout) => (
            <Handles
              {...layout}
              label={t('piece', { facing: current.name })}
              describedBy={hintId}
              pose={pose}
              onChange={place}
            />
          )}
        </Stage>
        <div role="group" aria-label={current.name} className="space-y-4">
          <p className="font-semibold">{current.name}</p>
          <FieldGrid
            key={current.id}
            fields={field.item?.fields?.filter(({ name }) => name !== 'facing') ?? []}
            values={current.entry ?? pose}
            path={joinPath(path, current.index)}
            errors={errors}
            onChange={place}
          />
          <div className="flex flex-wrap gap-2">
            {takeFrom(t('copy'), 'copy', (other) => other)}
            {takeFrom(t('mirror'), 'flip-horizontal-2', mirrored)}
            <Button
              size="sm"
              onClick={() => onChange(facings.map(({ id, entry }) => ({ ...entry, ...pose, facing: id })))}
            >
              {t('everywhere')}
            </Button>
            <Button
              size="sm"
              variant="ghost"
              disabled={!current.entry}
              onClick={() => onChange(entries.toSpliced(current.index, 1))}
            >
              {t('clear')}
            </Button>
          </div>
          <p id={hintId} className="text-xs text-muted">
            {t('hint')}
          </p>
          {!scene.pieceUrl && <p className="text-xs text-warning">{t('noPicture')}</p>}
          {scene.piece === null && <p className="text-xs text-warning">{t('brokenPicture')}</p>}
        </div>
      </div>
    </div>
  );
}
