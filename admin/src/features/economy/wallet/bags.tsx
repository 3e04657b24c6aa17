import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { ActionDialog, Loading, PagedCard, type SlotProps } from '../../../console';
import { asText, Thumbnail, useCatalog, useSourceOfType, type Row } from '../../../fields';
import type { CharacterBagQuery } from '../../../generated/graphql';
import { Badge, Button, Card, EmptyState, IconButton } from '../../../ui';
import { formatAmount } from './amounts';
import { BagQuery, CharactersQuery } from './documents';
import { useEconomyText } from './messages';
import { useNamed } from './named';

type Cell = CharacterBagQuery['page']['nodes'][number];

export function PlayerBags({ record }: SlotProps) {
  const t = useEconomyText();
  const { data, error, refetch } = useQuery(CharactersQuery, { variables: { accountId: asText(record?.id) } });
  const characters = data?.characters.nodes;
  if (characters?.length)
    return characters.map((character) => (
      <Bag key={character.id} title={t('bagOf', character)} character={character} />
    ));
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

export function CharacterBag({ record = {} }: SlotProps) {
  const t = useEconomyText();
  return <Bag title={t('bag')} character={record} />;
}

function Bag({ title, character }: { title: string; character: Row }) {
  const t = useEconomyText();
  const characterId = asText(character.id);
  const source = useSourceOfType('Character');
  const remove = useCatalog().describe('mutation', 'removeItem');
  const grant = useCatalog().describe('mutation', 'grantReward');
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<Cell>();
  return (
    <>
      <PagedCard
        title={title}
        actions={
          grant &&
          !character.deletedAt && (
            <Button size="sm" icon="plus" onClick={() => setAdding(true)}>
              {t('addToBag')}
            </Button>
          )
        }
        query={BagQuery}
        variables={{ characterId }}
        empty={<p className="p-4 text-muted">{t('emptyBag')}</p>}
      >
        {(cells) => (
          <ul aria-label={title} className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2 p-4">
            {cells.map((cell) => (
              <BagCell
                key={cell.slot}
                cell={cell}
                onRemove={remove && !character.deletedAt ? () => setRemoving(cell) : undefined}
              />
            ))}
          </ul>
        )}
      </PagedCard>
      {source && grant && adding && (
        <ActionDialog
          source={source}
          action={grant}
          records={[{ id: character.accountId, name: character.name }]}
          fixed={{ accountId: character.accountId, characterId }}
          onClose={() => setAdding(false)}
        />
      )}
      {source && remove && removing && (
        <ActionDialog
          source={source}
          action={{ ...remove, danger: true }}
          records={[{ ...character, ...removing }]}
          fixed={{ characterId, slot: removing.slot, itemId: removing.itemId }}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}

function BagCell({ cell, onRemove }: { cell: Cell; onRemove?: () => void }) {
  const t = useEconomyText();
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
