import { useQuery } from '@apollo/client/react';
import { listPanel, Loading, type RowOf, type SlotProps } from '../../../console';
import { asText, Thumbnail, type Row, type Text } from '../../../fields';
import { Badge, Card, EmptyState, IconButton } from '../../../ui';
import { CharactersQuery, formatAmount, useNamed } from '../wallet';
import { useBagText } from './messages';

const FIELDS = ['slot', 'itemId', 'quantity', 'published'] as const;
type Cell = Pick<RowOf<'bagCells'>, (typeof FIELDS)[number]>;

const bagPanel = (title: (character: Row) => Text) =>
  listPanel({
    query: 'bagCells',
    by: 'characterId',
    title,
    fields: FIELDS,
    pageSize: 100,
    empty: { en: 'The bag is empty.', zh: '背包是空的。' },
    actions: [
      {
        mutation: 'grantReward',
        label: { en: 'Add items', zh: '添加物品' },
        icon: 'plus',
        when: ({ deletedAt }) => !deletedAt,
        args: ({ id, accountId }) => ({ accountId, characterId: id }),
        name: ({ name }) => asText(name),
      },
    ],
    rowActions: [
      {
        mutation: 'removeItem',
        when: (_cell, character) => !character.deletedAt,
        args: ({ slot, itemId }, character) => ({ characterId: character.id, slot, itemId }),
        name: (_cell, character) => asText(character.name),
      },
    ],
    Rows: ({ rows, title, opener }) => (
      <ul aria-label={title} className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2 p-4">
        {rows.map((cell) => (
          <BagCell key={cell.slot} cell={cell} onRemove={opener('removeItem', cell)} />
        ))}
      </ul>
    ),
  });

export const CharacterBag = bagPanel(() => ({ en: 'Bag', zh: '背包' }));
const NamedBag = bagPanel(({ name }) => ({ en: `Bag of ${asText(name)}`, zh: `${asText(name)} 的背包` }));

export function PlayerBags({ record }: SlotProps) {
  const t = useBagText();
  const { data, error, refetch } = useQuery(CharactersQuery, { variables: { accountId: asText(record?.id) } });
  const characters = data?.characters.nodes;
  if (characters?.length) return characters.map((character) => <NamedBag key={character.id} record={character} />);
  return (
    <Card flush>
      {characters ? (
        <EmptyState icon="backpack" title={t('noCharacters')} description={t('noCharactersHint')} />
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
    </Card>
  );
}

function BagCell({ cell, onRemove }: { cell: Cell; onRemove?: () => void }) {
  const t = useBagText();
  const { name, picture } = useNamed('Item', cell.itemId);
  return (
    <li className="flex items-center gap-2.5 rounded-md border p-2">
      <Thumbnail url={picture} className="size-10" />
      <div className="min-w-0 flex-1">
        <p className="font-medium wrap-anywhere">{name}</p>
        <p className="flex flex-wrap items-baseline gap-x-2">
          <span className="tabular-nums">×{formatAmount(cell.quantity)}</span>
          <span className="text-xs text-muted">{t('cell', cell)}</span>
        </p>
        {!cell.published && <Badge tone="warning">{t('unpublished')}</Badge>}
      </div>
      {onRemove && <IconButton icon="trash-2" label={t('removeNamed', { name })} onClick={onRemove} />}
    </li>
  );
}
