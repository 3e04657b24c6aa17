import { Link } from 'react-router';
import { listPanel } from '../../../console';
import { asText, Thumbnail } from '../../../fields';
import { Badge, IconButton, localeOf, useLanguage } from '../../../ui';
import { formatAmount } from './amounts';
import type { Wallet } from './documents';
import { useEconomyText } from './messages';
import { Named, useNamed } from './named';
import { useCharacters } from './own-character';

export const Balances = listPanel({
  query: 'wallets',
  by: 'accountId',
  title: { en: 'Balances', zh: '余额' },
  fields: ['characterId', 'currencyId', 'amount', 'refilled', 'nextRefillAt', 'opened', 'published'],
  pageSize: 200,
  empty: { en: 'No currency is published yet.', zh: '还没有已发布的货币。' },
  rowActions: [
    {
      mutation: 'adjustBalance',
      when: ({ published }, player) => published && !player.erasedAt,
      args: ({ currencyId, characterId }, player) => ({ accountId: player.id, currencyId, characterId }),
      name: (_wallet, player) => asText(player.displayName),
    },
  ],
  Rows: function Wallets({ rows, owner, opener }) {
    const t = useEconomyText();
    const living = useCharacters(asText(owner.id));
    return (
      <div className="divide-y">
        {[...new Set(rows.map(({ characterId }) => characterId))].map((holder) => (
          <div key={holder} className="items-center gap-3 px-4 py-2.5 sm:flex">
            <h3 className="shrink-0 truncate text-muted max-sm:mb-1.5 sm:w-24 [&>span]:max-w-full">
              {holder ? <Named type="Character" id={holder} /> : t('account')}
            </h3>
            <ul className="grid flex-1 grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2">
              {rows
                .filter(({ characterId }) => characterId === holder)
                .map((wallet) => (
                  <Balance
                    key={wallet.currencyId}
                    wallet={wallet}
                    onAdjust={
                      !holder || living.some(({ id }) => id === holder) ? opener('adjustBalance', wallet) : undefined
                    }
                  />
                ))}
            </ul>
          </div>
        ))}
      </div>
    );
  },
});

const REFILL_TIME = { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

function Balance({ wallet, onAdjust }: { wallet: Wallet; onAdjust?: () => void }) {
  const { currencyId, characterId, amount, refilled, nextRefillAt, opened, published } = wallet;
  const t = useEconomyText();
  const language = useLanguage();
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
            {refilled > 0 && (
              <span title={t('refilledHelp')}>
                <Badge>{t('refilled', { count: refilled })}</Badge>
              </span>
            )}
          </span>
          {nextRefillAt && (
            <span className="block text-xs text-muted">
              {t('nextRefill')} {new Date(nextRefillAt).toLocaleString(localeOf(language), REFILL_TIME)}
            </span>
          )}
        </span>
      </Link>
      {onAdjust && <IconButton icon="pencil" label={t('adjustNamed', { name: fullName })} onClick={onAdjust} />}
    </li>
  );
}
