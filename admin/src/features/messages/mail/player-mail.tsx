import { useState } from 'react';
import { Link } from 'react-router';
import { PagedCard, useCan, type SlotProps } from '../../../console';
import { asText } from '../../../fields';
import { graphql } from '../../../generated';
import type { PlayerMailQuery } from '../../../generated/graphql';
import { Badge, ButtonLink, EmptyState, Table, Td, Th, Time, Tr } from '../../../ui';
import { RewardParts } from '../../economy/wallet';
import { useMailText } from './messages';

const MailQuery = graphql(`
  query PlayerMail($accountId: ID!, $after: String) {
    page: playerMail(accountId: $accountId, first: 20, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        title
        sendAt
        expiresAt
        readAt
        claimedAt
        deletedAt
        recalledAt
        reward {
          currencies {
            currencyId
            amount
          }
          items {
            itemId
            quantity
          }
        }
      }
    }
  }
`);

type Received = PlayerMailQuery['page']['nodes'][number];

/** A claim outlasts whatever happened to the mail afterwards. */
function outcomeOf({ claimedAt, recalledAt, expiresAt, deletedAt, reward }: Received, now: number) {
  if (claimedAt) return { label: 'claimed', tone: 'success', at: claimedAt } as const;
  if (deletedAt) return { label: 'deleted', tone: 'neutral', at: deletedAt } as const;
  if (recalledAt) return { label: 'recalled', tone: 'danger', at: recalledAt } as const;
  if (expiresAt && Date.parse(expiresAt) <= now) return { label: 'expired', tone: 'warning', at: expiresAt } as const;
  return { label: reward ? 'unclaimed' : 'inInbox', tone: 'accent', at: null } as const;
}

function MailRow({ mail }: { mail: Received }) {
  const t = useMailText();
  const can = useCan();
  const [now] = useState(Date.now);
  const { label, tone, at } = outcomeOf(mail, now);
  return (
    <Tr>
      <Td className="max-w-80 truncate font-medium">
        {can('messages.read') ? (
          <Link to={`/mails/${mail.id}`} className="link">
            {mail.title}
          </Link>
        ) : (
          mail.title
        )}
      </Td>
      <Td className="whitespace-nowrap">
        <Badge tone={tone}>{t(label)}</Badge>
        {at && (
          <span className="ml-2 text-xs text-muted">
            <Time value={at} compact />
          </span>
        )}
      </Td>
      <Td>{mail.reward ? <RewardParts value={mail.reward} /> : <span className="text-muted">—</span>}</Td>
      <Td>
        <Time value={mail.sendAt} stacked />
      </Td>
      <Td>
        {mail.readAt ? (
          <Time value={mail.readAt} stacked />
        ) : (
          <span className="whitespace-nowrap text-muted">{t('unread')}</span>
        )}
      </Td>
    </Tr>
  );
}

export function PlayerMail({ record }: SlotProps) {
  const t = useMailText();
  const can = useCan();
  const accountId = asText(record?.id);
  return (
    <>
      {can('messages.write') && !record?.erasedAt && (
        <div className="flex justify-end">
          <ButtonLink to={`/mails/new?player=${encodeURIComponent(accountId)}`} icon="send">
            {t('writeToPlayer')}
          </ButtonLink>
        </div>
      )}
      <PagedCard
        query={MailQuery}
        variables={{ accountId }}
        empty={<EmptyState title={t('noMail')} description={t('noMailHint')} />}
      >
        {(mails) => (
          <Table label={t('mail')}>
            <thead>
              <tr>
                {(['title', 'state', 'attachments', 'sent', 'read'] as const).map((column) => (
                  <Th key={column}>{t(column)}</Th>
                ))}
              </tr>
            </thead>
            <tbody>
              {mails.map((mail) => (
                <MailRow key={mail.id} mail={mail} />
              ))}
            </tbody>
          </Table>
        )}
      </PagedCard>
    </>
  );
}
