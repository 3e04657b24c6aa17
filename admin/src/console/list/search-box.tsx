import { useEffect, useEffectEvent, useState } from 'react';
import { Icon, Input, useDebounced } from '../../ui';
import { useListText } from './messages';

export function SearchBox({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const t = useListText();
  const [text, setText] = useState(value);
  const [seen, setSeen] = useState(value);
  const settled = useDebounced(text, 250);
  // The value also changes from outside, as with the Back button.
  if (seen !== value) {
    setSeen(value);
    if (value !== settled) setText(value);
  }
  const report = useEffectEvent((search: string) => search !== value && onChange(search));
  useEffect(() => {
    report(settled);
  }, [settled]);
  return (
    <div className="relative min-w-32 flex-1 sm:max-w-72">
      <Icon name="search" className="pointer-events-none absolute top-2 left-2.5 text-muted" />
      <Input
        type="search"
        aria-label={t('search')}
        placeholder={t('search')}
        value={text}
        onChange={(event) => setText(event.target.value)}
        className="pl-8"
      />
    </div>
  );
}
