import { PagedCard, useCan } from '../../../console';
import { ButtonLink, Table, Td, Th, Time, Tr } from '../../../ui';
import { PAST_MAINTENANCE } from './documents';
import { useText } from './messages';

export function PastWindows() {
  const t = useText();
  const can = useCan();
  function lengthOf(from: string, to: string) {
    const total = Math.ceil((Date.parse(to) - Date.parse(from)) / 60_000);
    return t(total < 60 ? 'minutes' : 'hours', { hours: Math.floor(total / 60), minutes: total % 60 });
  }
  return (
    <PagedCard
      title={t('history')}
      query={PAST_MAINTENANCE}
      variables={{}}
      empty={<p className="p-4 text-muted">{t('noHistory')}</p>}
    >
      {(windows) => (
        <Table label={t('history')}>
          <thead>
            <tr>
              <Th>{t('message')}</Th>
              <Th>{t('starts')}</Th>
              <Th>{t('length')}</Th>
              <Th>{t('by')}</Th>
              <Th>
                <span className="sr-only">{t('actions')}</span>
              </Th>
            </tr>
          </thead>
          <tbody>
            {windows.map(({ id, title, startsAt, endsAt, authorName }) => (
              <Tr key={id}>
                <Td className="font-medium">{title}</Td>
                <Td>
                  <Time stacked value={startsAt} />
                </Td>
                <Td className="whitespace-nowrap">{endsAt && lengthOf(startsAt, endsAt)}</Td>
                <Td>{authorName}</Td>
                <Td className="text-right">
                  {endsAt && can('messages.write') && (
                    <ButtonLink size="sm" icon="gift" to={`/mails/new?activeFrom=${startsAt}&activeTo=${endsAt}`}>
                      {t('compensate')}
                    </ButtonLink>
                  )}
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      )}
    </PagedCard>
  );
}
