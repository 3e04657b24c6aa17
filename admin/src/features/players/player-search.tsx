import { useState, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router';
import { Button, Card, Field, Input } from '../../ui';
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
    <Card>
      <form role="search" onSubmit={search} className="flex items-end gap-2">
        <Field label={t('find')} className="flex-1">
          {(control) => (
            <Input
              {...control}
              type="search"
              placeholder={t('findHint')}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          )}
        </Field>
        <Button type="submit" icon="search">
          {t('search')}
        </Button>
      </form>
    </Card>
  );
}
