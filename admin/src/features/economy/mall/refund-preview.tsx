import type { ActionState } from '../../../console';
import { asText, useLocalize } from '../../../fields';
import { partsOf, RewardParts } from '../rewards';
import { BalanceChanges, Ceiling, useWallets } from '../wallet';

export function RefundPreview(props: ActionState) {
  const localize = useLocalize();
  const { accountId, characterId, currencyId, paid, goods } = props.record;
  const held = useWallets(asText(accountId)).filter(
    (wallet) => !wallet.characterId || wallet.characterId === characterId,
  );
  const returned = { id: asText(currencyId), amount: Number(paid) };
  const left = (id: string) =>
    (held.find((wallet) => wallet.currencyId === id)?.amount ?? 0) + (id === returned.id ? returned.amount : 0);
  const taken = partsOf(goods)
    .filter(({ type }) => type === 'Currency')
    .map(({ id, amount }) => ({ id, amount: -(props.values.takeWhatIsLeft ? Math.min(amount, left(id)) : amount) }));
  return (
    <>
      <p className="flex gap-3">
        <span className="shrink-0 text-muted">{localize({ en: 'Taken back', zh: '将收回' })}</span>
        <RewardParts value={goods} />
      </p>
      <BalanceChanges accountId={asText(accountId)} characterId={characterId} changes={[returned, ...taken]} />
      <Ceiling amounts={[paid]} />
    </>
  );
}
