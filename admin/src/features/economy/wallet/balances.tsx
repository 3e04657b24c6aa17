import { useState } from 'react';
import { Link } from 'react-router';
import { ActionDialog, PagedCard, type SlotProps } from '../../../console';
import { asText, Thumbnail, useSourceOfType } from '../../../fields';
import { Badge, IconButton } from '../../../ui';
import { formatAmount } from './amounts';
import { WalletsQuery, type Wallet } from './documents';
import { useEconomyText } from './messages';
import { Named, useNamed } from './named';
import { useCharacters } from './own-character';

export function Balances({ record = {} }: SlotProps) {
  const t = useEconomyText();
  const accountId = asText(record.id);
  const source = useSourceOfType('Account');
  const characters = useCharacters(accountId);
  const [adjusting, setAdjusting] = useState<Wallet>();
  const adjust = source?.actions.find(({ operation }) => operation.name === 'adjustBalance');
  const canAdjust = ({ published, characterId }: Wallet) =>
    adjust && published && !record.erasedAt && (!characterId || characters.some(({ id }) => id === characterId));
  return (
    <>
      <PagedCard
        title={t('balances')}
        query={WalletsQuery}
        variables={{ accountId }}
        empty={<p className="p-4 text-muted">{t('noBalances')}</p>}
      >
        {(wallets) => (
          <div className="divide-y">
            {[...new Set(wallets.map(({ characterId }) => characterId))].map((owner) => (
              <div key={owner} className="items-center gap-3 px-4 py-2.5 sm:flex">
                <h3 className="shrink-0 truncate text-muted max-sm:mb-1.5 sm:w-24 [&>span]:max-w-full">
                  {owner ? <Named type="Character" id={owner} /> : t('account')}
                </h3>
                <ul className="grid flex-1 grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2">
                  {wallets
                    .filter(({ characterId }) => characterId === owner)
                    .map((wallet) => (
                      <Balance
                        key={wallet.currencyId}
                        wallet={wallet}
                        onAdjust={canAdjust(wallet) ? () => setAdjusting(wallet) : undefined}
                      />
                    ))}
                </ul>
              </div>
            ))}
          </div>
        )}
      </PagedCard>
      {source && adjust && adjusting && (
        <ActionDialog
          source={source}
          action={adjust}
          records={[record]}
          fixed={{ currencyId: adjusting.currencyId, characterId: adjusting.characterId }}
          onClose={() => setAdjusting(undefined)}
        />
      )}
    </>
  );
}

function Balance({ wallet, onAdjust }: { wallet: Wallet; onAdjust?: () => void }) {
  const { currencyId, characterId, amount, opened, published } = wallet;
  const t = useEconomyText();
  const { name, picture } = useNamed('Currency', currencyId);
  const holder = useNamed('Character', characterId).name;
  const fullName = holder ? `${name} · ${holder}` : name;
  const ledger = new URLSearchParams({
    tab: 'ledger',
    'f.currencyId': currencyId,
    ...(characterId && { 'f.characterId': characterId }),
  });
  return (
    <li className="flex items-center rounded-md border pr-1.5 has-[a:hover]:bg-subtle">
      <Link
        to={`?${ledger.toString()}`}
        title={t('ledgerOf', { name: fullName })}
        className="flex min-w-0 flex-1 items-center gap-2.5 rounded-md px-2.5 py-1.5"
      >
        <Thumbnail url={picture} className="size-8" />
        <span className="min-w-0">
          <span className="block truncate text-xs text-muted">{name}</span>
          <span className="flex flex-wrap items-center gap-x-2">
            <span className="text-base font-semibold tabular-nums">{formatAmount(amount)}</span>
            {!published && <Badge tone="warning">{t('unpublished')}</Badge>}
            {!opened && <Badge>{t('unused')}</Badge>}
          </span>
        </span>
      </Link>
      {onAdjust && <IconButton icon="pencil" label={t('adjustNamed', { name: fullName })} onClick={onAdjust} />}
    </li>
  );
}
