import { action } from '../../../console';
import { FieldGrid } from '../../../fields';
import { BalanceChanges, Ceiling, useRecipient, withOwnCharacters } from '../wallet';
import { partsOf } from './reward-parts';

export const grantReward = action('grantReward', {
  Form: function GrantForm({ fields, values, ...form }) {
    const { accountId, characterId, hasCharacters } = useRecipient(values);
    const ofCharacter = hasCharacters
      ? withOwnCharacters(fields, accountId).filter(({ name }) => name !== 'reward')
      : [];
    const reward = fields.filter(({ name }) => name === 'reward').map((field) => ({ ...field, required: true }));
    return (
      <FieldGrid
        {...form}
        fields={[...ofCharacter, ...reward]}
        values={{ ...values, characterId, reward: values.reward ?? {} }}
      />
    );
  },
  Preview: function GrantPreview({ values }) {
    const parts = partsOf(values.reward);
    return (
      <>
        <BalanceChanges {...useRecipient(values)} changes={parts.filter(({ type }) => type === 'Currency')} />
        <Ceiling amounts={[...parts.map(({ amount }) => amount), values.experience]} />
      </>
    );
  },
});
