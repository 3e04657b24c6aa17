import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useCan, useSubmission, useWrite, type SlotProps } from '../../../console';
import { FieldValue, fieldsNamed, referenceTo, useCatalog } from '../../../fields';
import { Button, Card, ErrorState, FieldError, Icon, Input, Skeleton } from '../../../ui';
import { PlayerSegmentsQuery, PlayerTagsQuery } from './documents';
import { useSegmentText } from './messages';

export function PlayerSegments({ record = {} }: SlotProps) {
  const t = useSegmentText();
  const canOpen = useCan()('content.read');
  const { data, error, refetch } = useQuery(PlayerSegmentsQuery, { variables: { accountId: String(record.id) } });
  if (record.erasedAt) return null;
  return (
    <Card title={t('segments')}>
      {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={1} />)}
      {data?.playerSegments.length === 0 && <p className="text-muted">{t('noSegments')}</p>}
      <ul className="space-y-1 **:max-w-full">
        {data?.playerSegments.map(({ id, name }) => (
          <li key={id}>{canOpen ? <FieldValue field={referenceTo('Segment')} value={id} /> : name}</li>
        ))}
      </ul>
    </Card>
  );
}

export function PlayerTags({ record = {} }: SlotProps) {
  const t = useSegmentText();
  const write = useWrite();
  const { describe } = useCatalog();
  const [add, remove] = [describe('mutation', 'tagPlayers'), describe('mutation', 'untagPlayers')];
  const accountId = String(record.id);
  const { data, error, refetch } = useQuery(PlayerTagsQuery, { variables: { accountId } });
  const [typed, setTyped] = useState('');
  const { errors, message, pending, submit } = useSubmission(fieldsNamed(add?.arguments ?? [], ['tag']));
  if (record.erasedAt) return null;

  const send = async (action: typeof add, tag: string) =>
    action && write(action.operation, { players: [accountId], tag }, '');
  async function addTyped() {
    await send(add, typed);
    setTyped('');
  }
  return (
    <Card title={t('tags')}>
      <form noValidate onSubmit={(event) => void submit(event, { tag: typed }, addTyped)} className="space-y-3">
        {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={1} />)}
        {data?.tagsOfPlayer.length === 0 && !add && <p className="text-muted">{t('noTags')}</p>}
        <ul className="flex flex-wrap gap-1.5 empty:hidden">
          {data?.tagsOfPlayer.map((tag) => (
            <li key={tag} className="flex h-6 max-w-full items-center rounded bg-hover px-2 font-medium">
              <span className="truncate">{tag}</span>
              {remove && (
                <button
                  type="button"
                  aria-label={t('remove', { name: tag })}
                  className="-mr-2 grid size-6 shrink-0 place-items-center text-muted hover:text-ink"
                  onClick={(event) => void submit(event, { tag }, () => send(remove, tag))}
                >
                  <Icon name="x" />
                </button>
              )}
            </li>
          ))}
        </ul>
        {add && (
          <div className="flex gap-2">
            <Input
              aria-label={t('newTag')}
              aria-invalid={Boolean(errors.tag)}
              placeholder={t('newTag')}
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit" disabled={!typed.trim()} loading={pending}>
              {t('addTag')}
            </Button>
          </div>
        )}
        <FieldError message={errors.tag ?? message} />
      </form>
    </Card>
  );
}
