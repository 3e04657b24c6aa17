import { Link } from 'react-router';
import { PagedCard, useCan, type SlotProps } from '../../../console';
import { asText, FieldValue, useSourceOfType } from '../../../fields';
import { graphql } from '../../../generated';
import { ButtonLink, Time } from '../../../ui';
import { useEmailText } from './messages';
import { composePath, DELIVERIES_PATH } from './paths';

const EmailsQuery = graphql(`
  query PlayerEmails($accountId: ID!, $after: String) {
    page: emailDeliveries(accountId: $accountId, first: 5, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        subject
        state
        createdAt
      }
    }
  }
`);

export function PlayerEmails({ record = {} }: SlotProps) {
  const t = useEmailText();
  const can = useCan();
  const stateField = useSourceOfType('EmailDelivery')?.fields.find(({ name }) => name === 'state');
  if (record.erasedAt) return null;
  // Without personal.read the address is not in the record, and the API says whether there is one.
  const action = can('email.send') && record.email !== null && (
    <ButtonLink to={composePath({ player: asText(record.username ?? record.id) })} size="sm" icon="send">
      {t('emailPlayer')}
    </ButtonLink>
  );
  return (
    <PagedCard
      query={EmailsQuery}
      variables={{ accountId: asText(record.id) }}
      title={t('emails')}
      actions={action}
      empty={<p className="px-4 py-3 text-muted">{t('none')}</p>}
    >
      {(emails) => (
        <ul className="divide-y">
          {emails.map(({ id, subject, state, createdAt }) => (
            <li key={id} className="flex items-center justify-between gap-3 px-4 py-2.5">
              <div className="min-w-0">
                <Link to={`${DELIVERIES_PATH}/${id}`} className="block truncate font-medium hover:underline">
                  {subject}
                </Link>
                <p className="text-xs text-muted">
                  <Time value={createdAt} compact />
                </p>
              </div>
              {stateField && <FieldValue field={stateField} value={state} compact />}
            </li>
          ))}
        </ul>
      )}
    </PagedCard>
  );
}
