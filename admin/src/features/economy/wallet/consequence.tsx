import { skipToken, useQuery } from '@apollo/client/react';
import { useCan, useShown } from '../../../console';
import { formatAmount } from './amounts';
import { CeilingQuery, WalletsQuery } from './documents';
import { useEconomyText } from './messages';
import { Named } from './named';

/** None for a viewer who may give but not look. */
export function useWallets(accountId: string) {
  const isVisible = useCan()('economy.read');
  return (
    useQuery(WalletsQuery, accountId && isVisible ? { variables: { accountId } } : skipToken).data?.page.nodes ?? []
  );
}

interface BalanceChangesProps {
  accountId: string;
  characterId: unknown;
  changes: { id: string; amount: number }[];
}

/** Each balance as it is, and as these changes of currencies would leave it. */
export function BalanceChanges({ accountId, characterId, changes }: BalanceChangesProps) {
  const t = useEconomyText();
  const lines = useWallets(accountId).flatMap((wallet) => {
    const own = changes.filter(({ id }) => id === wallet.currencyId);
    if (own.length === 0 || (wallet.characterId && wallet.characterId !== characterId)) return [];
    return { ...wallet, after: own.reduce((sum, { amount }) => sum + amount, wallet.amount) };
  });
  useShown('balances', Object.fromEntries(lines.map(({ currencyId, amount }) => [currencyId, amount])));
  return (
    <div
      role="status"
      aria-label={t('consequence')}
      className="space-y-1.5 rounded-lg border bg-subtle px-3 py-2.5 empty:hidden"
    >
      {lines.map((line) => (
        <p key={line.currencyId} className="flex flex-wrap items-center gap-x-2 tabular-nums">
          <Named type="Currency" id={line.currencyId} />
          {line.characterId && (
            <span className="text-xs text-muted">
              <Named type="Character" id={line.characterId} />
            </span>
          )}
          <BeforeAndAfter before={line.amount} after={line.after} />
        </p>
      ))}
      {lines.some(({ after }) => after < 0) && <p className="text-xs text-danger">{t('belowZero')}</p>}
    </div>
  );
}

export function BeforeAndAfter({ before, after }: { before: number; after: number }) {
  const t = useEconomyText();
  return (
    <span className="ml-auto flex gap-2 tabular-nums">
      {formatAmount(before)}
      {after !== before && (
        <>
          <span role="img" aria-label={t('becomes')} className="text-muted">
            →
          </span>
          <strong className={after < 0 ? 'font-semibold text-danger' : 'font-semibold'}>{formatAmount(after)}</strong>
        </>
      )}
    </span>
  );
}

export function Ceiling({ amounts }: { amounts: unknown[] }) {
  const t = useEconomyText();
  const ceiling = useQuery(CeilingQuery).data?.viewer.grantCeiling;
  if (ceiling == null) return null;
  const isOver = amounts.some((amount) => typeof amount === 'number' && Math.abs(amount) > ceiling);
  return (
    <p aria-live="polite" className={isOver ? 'text-xs text-danger' : 'text-xs text-muted'}>
      {t(isOver ? 'overCeiling' : 'ceiling', { ceiling })}
    </p>
  );
}
