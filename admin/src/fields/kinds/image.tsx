import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { Icon, Input } from '../../ui';
import { useFieldText } from '../messages';
import type { FieldKind, InputProps } from '../model';
import { asText } from '../values';

export const uploadedPictureId = (path: string) => /^\/assets\/pictures\/([0-9a-f]{64})\.[a-z]+$/.exec(path)?.[1];

export function Thumbnail({ url, className }: { url: unknown; className: string }) {
  const id = uploadedPictureId(asText(url));
  const source = id ? `/assets/pictures/${id}.thumb.webp` : asText(url);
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

/** `children` are further ways to fill it, beside the address. */
export function ImageInput({ value, onChange, control, children }: InputProps & { children?: ReactNode }) {
  const t = useFieldText();
  return (
    <div className="flex items-start gap-3">
      <Thumbnail url={value} className="size-24" />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-2">
        <Input
          inputMode="url"
          autoComplete="off"
          placeholder={t('imageAddress')}
          {...control}
          value={asText(value)}
          onChange={(event) => onChange(event.target.value)}
        />
        {children}
      </div>
    </div>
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
  Input: ImageInput,
  layout: 'wide',
};
