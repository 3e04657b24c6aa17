import clsx from 'clsx';
import { useState } from 'react';
import { Icon, Input } from '../../ui';
import { useFieldText } from '../messages';
import type { FieldKind } from '../model';
import { asText } from '../values';

export function Thumbnail({ url, className }: { url: unknown; className: string }) {
  const source = asText(url);
  const [broken, setBroken] = useState('');
  return (
    <span
      className={clsx(
        'grid shrink-0 place-items-center overflow-hidden rounded border bg-subtle text-muted',
        className,
      )}
    >
      {source && source !== broken ? (
        <img
          src={source}
          alt=""
          loading="lazy"
          referrerPolicy="no-referrer"
          onError={() => setBroken(source)}
          className="size-full min-h-0 object-contain"
        />
      ) : (
        <Icon name="image" className="max-w-3/5" />
      )}
    </span>
  );
}

export const image: FieldKind = {
  Cell: ({ value, compact }) =>
    compact ? (
      <Thumbnail url={value} className="size-8" />
    ) : (
      <span className="inline-flex max-w-full items-center gap-2">
        <Thumbnail url={value} className="size-14" />
        <span className="line-clamp-2 text-xs wrap-anywhere">{asText(value)}</span>
      </span>
    ),
  Input: function ImageInput({ value, onChange, control }) {
    const t = useFieldText();
    return (
      <div className="flex items-start gap-3">
        <Thumbnail url={value} className="size-24" />
        <Input
          inputMode="url"
          autoComplete="off"
          placeholder={t('imageAddress')}
          {...control}
          value={asText(value)}
          onChange={(event) => onChange(event.target.value)}
        />
      </div>
    );
  },
  layout: 'wide',
};
