import { useState, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router';
import { IconButton, Input } from '../../../ui';
import { usePlayerText } from './messages';

export function PlayerSearch() {
  const t = usePlayerText();
  const navigate = useNavigate();
  const [text, setText] = useState('');
  function search(event: SyntheticEvent) {
    event.preventDefault();
    void navigate(`/accounts?q=${encodeURIComponent(text.trim())}`);
  }
  return (
    <form role="search" onSubmit={search} className="relative w-full md:w-96">
      <Input
        type="search"
        aria-label={t('find')}
        placeholder={`${t('find')} · ${t('findHint')}`}
        value={text}
        onChange={(event) => setText(event.target.value)}
        className="h-9 rounded-lg pr-9 text-ellipsis"
      />
      <IconButton type="submit" icon="search" label={t('search')} className="absolute top-1 right-1" />
    </form>
  );
}
