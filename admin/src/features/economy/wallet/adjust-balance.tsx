import { action, useCan } from '../../../console';
import { asText, FieldGrid } from '../../../fields';
import { BalanceChanges, Ceiling, useWallets } from './consequence';
import { useRecipient, withOwnCharacters } from './own-character';

export const adjustBalance = action('adjustBalance', {
  Form: function AdjustForm({ fields, values, ...form }) {
    const { accountId, characterId } = useRecipient(values);
    const isHeld = useWallets(accountId).some(
      (wallet) => wallet.currencyId === values.currencyId && wallet.characterId,
    );
    // Without the wallets, there is no telling whether this currency is a character's.
    const isKnown = useCan()('economy.read');
    const picker = withOwnCharacters(fields, accountId)
      .filter(({ name }) => name === 'characterId' && (isHeld || !isKnown))
      .map((field) => (isHeld ? { ...field, required: true, help: undefined } : field));
    const others = fields.filter(({ name }) => name !== 'characterId');
    return <FieldGrid {...form} fields={[...others, ...picker]} values={{ ...values, characterId }} />;
  },
  Preview: function AdjustPreview({ values }) {
    const { currencyId, amount } = values;
    const changes = [{ id: asText(currencyId), amount: typeof amount === 'number' ? amount : 0 }];
    return (
      <>
        <BalanceChanges {...useRecipient(values)} changes={changes} />
        <Ceiling amounts={[amount]} />
      </>
    );
  },
});
