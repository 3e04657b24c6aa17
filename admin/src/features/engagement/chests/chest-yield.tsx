import { useQuery } from '@apollo/client/react';
import { Loading, type SlotProps } from '../../../console';
import { asText } from '../../../fields';
import { graphql } from '../../../generated';
import { Badge, Card, Table, Td, Th, Tr, useFigures } from '../../../ui';
import { RewardParts } from '../../economy/rewards';
import { Named, useNamed } from '../../economy/wallet';
import { useText } from './messages';

const OPENINGS = 100;

const YieldQuery = graphql(`
  query ChestYield($chestId: ID!) {
    chestYield(chestId: $chestId) {
      prizes {
        index
        tag
        rare
        chance
        overallChance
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
      lines {
        kind
        id
        amount
      }
      worth
    }
  }
`);

const percent = (share: number) => share.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 4 });

export function ChestYield({ record }: SlotProps) {
  const t = useText();
  const { number } = useFigures();
  const { data, error, refetch } = useQuery(YieldQuery, { variables: { chestId: asText(record?.id) } });
  const currency = useNamed('Currency', asText(record?.currencyId)).name;
  const { prizes = [], lines = [], worth = null } = data?.chestYield ?? {};
  const [price, hasGuarantee] = [Number(record?.price), Boolean(record?.guaranteeAfter)];
  return (
    <Card flush title={t('title')} actions={<span className="text-xs text-muted">{t('fromDraft')}</span>}>
      {!data && <Loading error={error} onRetry={refetch} />}
      {data && (
        <Table label={t('title')}>
          <thead>
            <tr className="*:not-first:text-right">
              <Th>{t('prize')}</Th>
              <Th>{t('chance')}</Th>
              {hasGuarantee && <Th>{t('overall')}</Th>}
            </tr>
          </thead>
          <tbody className="tabular-nums">
            {prizes.map(({ index, tag, rare, reward, chance, overallChance }) => (
              <Tr key={index} className="*:h-9 *:not-first:text-right">
                <Td>
                  <span className="flex items-center gap-2">
                    {tag}
                    <RewardParts value={reward} />
                    {rare && <Badge tone="accent">{t('rare')}</Badge>}
                  </span>
                </Td>
                <Td>{percent(chance)}</Td>
                {hasGuarantee && <Td className="font-medium">{percent(overallChance)}</Td>}
              </Tr>
            ))}
          </tbody>
        </Table>
      )}
      {lines.length > 0 && (
        <div className="space-y-1.5 border-t px-4 py-3">
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="text-muted">{t('yield', { count: OPENINGS })}</span>
            {lines.map(({ kind, id, amount }) => (
              <span key={`${kind}/${id}`} className="inline-flex items-center gap-1 whitespace-nowrap">
                <Named type={kind} id={id} />
                <span className="tabular-nums">×{number(amount * OPENINGS)}</span>
              </span>
            ))}
          </p>
          {worth !== null && (
            <p className={worth > price ? 'text-danger' : 'text-muted'}>
              {t('worth', { worth: number(worth), price: number(price), currency })}
            </p>
          )}
        </div>
      )}
    </Card>
  );
}
