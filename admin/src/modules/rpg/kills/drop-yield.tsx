import { useQuery } from '@apollo/client/react';
import { Loading, type SlotProps } from '../../../console';
import { asText, FieldValue, referenceTo } from '../../../fields';
import { graphql } from '../../../generated';
import { Card, Table, Td, Th, Tr, useFigures } from '../../../ui';
import { useText } from './messages';

const KILLS = 1000;

const YieldQuery = graphql(`
  query DropYield($dropTableId: ID!, $kills: Int!) {
    dropYield(dropTableId: $dropTableId, kills: $kills) {
      monsterIds
      minRolls
      maxRolls
      lines {
        itemId
        currencyId
        drops
        quantity
      }
    }
  }
`);

export function DropYield({ record }: SlotProps) {
  const t = useText();
  const figures = useFigures();
  const number = (value: number | null) => (value !== null && value < 1 ? figures.number : figures.tenths)(value);
  const { data, error, refetch } = useQuery(YieldQuery, {
    variables: { dropTableId: asText(record?.id), kills: KILLS },
  });
  return (
    <Card flush title={t('yield')} actions={<span className="text-xs text-muted">{t('yieldHint')}</span>}>
      {!data && <Loading error={error} onRetry={refetch} />}
      {data?.dropYield.map(({ monsterIds, minRolls, maxRolls, lines }) => {
        const rolls = t('rolls', { count: maxRolls, range: [...new Set([minRolls, maxRolls])].join('–') });
        return (
          <div key={rolls} className="border-b last:border-0">
            <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b px-4 py-2.5">
              <h3 className="font-medium">{rolls}</h3>
              {monsterIds.map((id) => (
                <FieldValue key={id} field={referenceTo('Monster')} value={id} />
              ))}
              {monsterIds.length === 0 && <span className="text-muted">{t('unused')}</span>}
            </div>
            <Table label={`${t('yield')}: ${rolls}`}>
              <thead>
                <tr className="*:not-first:text-right">
                  {(['drop', 'drops', 'quantity', 'oneIn'] as const).map((column) => (
                    <Th key={column}>{t(column)}</Th>
                  ))}
                </tr>
              </thead>
              <tbody className="tabular-nums">
                {lines
                  .toSorted((a, b) => b.drops - a.drops)
                  .map(({ itemId, currencyId, drops, quantity }) => (
                    <Tr key={`${itemId}/${currencyId}`} className="*:h-9 *:not-first:text-right">
                      <Td>
                        <FieldValue field={referenceTo(itemId ? 'Item' : 'Currency')} value={itemId ?? currencyId} />
                      </Td>
                      <Td>{number(drops)}</Td>
                      <Td className="font-medium">{number(quantity)}</Td>
                      <Td className="text-muted">{number(drops > 0 ? KILLS / drops : null)}</Td>
                    </Tr>
                  ))}
              </tbody>
            </Table>
          </div>
        );
      })}
    </Card>
  );
}
