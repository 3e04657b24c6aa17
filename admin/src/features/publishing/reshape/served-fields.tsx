import { useQuery } from '@apollo/client/react';
import { OfferButtons, useActionDialog, useCan, type Offer } from '../../../console';
import { asText } from '../../../fields';
import { graphql } from '../../../generated';
import { Card, Table, Td, Th, Tr } from '../../../ui';
import { LastUse } from './last-use';
import { useReshapeText } from './messages';

const OldFieldsQuery = graphql(`
  query OldFields($table: String) {
    oldFields(table: $table) {
      id
      name
      state
      successor
      since
      lastAskedAt
      lastSentAt
    }
  }
`);

const RETIRE: Offer[] = [{ mutation: 'retireField', args: ({ id }) => ({ id }), name: ({ name }) => asText(name) }];

/** The old fields of one table, by its plural, or else of all. It draws nothing while there are none. */
export function ServedFields({ table }: { table?: string }) {
  const t = useReshapeText();
  const can = useCan();
  const fields = useQuery(OldFieldsQuery, { variables: { table } }).data?.oldFields ?? [];
  const { start, dialog } = useActionDialog(undefined, fields);
  return (
    <>
      {fields.length > 0 && (
        <Card title={t('title')} flush>
          <p className="px-4 py-3 text-muted">{t('help')}</p>
          <Table label={t('title')}>
            <thead>
              <tr>
                <Th>{t('name')}</Th>
                <Th>{t('state')}</Th>
                <Th>{t('lastAsked')}</Th>
                <Th>
                  <span className="sr-only">{t('retire')}</span>
                </Th>
              </tr>
            </thead>
            <tbody>
              {fields.map((field) => (
                <Tr key={field.id}>
                  <Td className="font-mono text-xs">{field.name}</Td>
                  <Td>{t(field.state, { successor: field.successor })}</Td>
                  <Td>
                    <LastUse {...field} />
                  </Td>
                  <Td className="text-right whitespace-nowrap">
                    {field.state === 'DEPRECATED' ? (
                      <span className="text-xs text-muted">{t('removeToRetire')}</span>
                    ) : (
                      can('content.publish') && (
                        <OfferButtons offers={RETIRE} subject={field} size="sm" onStart={start} />
                      )
                    )}
                  </Td>
                </Tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
      {dialog}
    </>
  );
}
