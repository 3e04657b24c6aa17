import type { ActionFormProps } from '../../../console';
import { BalanceChanges, Ceiling, FormWith, useRecipient, withOwnCharacters } from '../wallet';
import { partsOf } from './reward-parts';

export function GrantForm(props: ActionFormProps) {
  const { accountId, characterId, hasCharacters } = useRecipient(props);
  const { reward, experience } = props.values;
  const parts = partsOf(reward);
  const fields = withOwnCharacters(props.fields, accountId);
  const ofCharacter = fields.filter(({ name }) => hasCharacters && ['characterId', 'experience'].includes(name));
  const others = fields
    .filter(({ name }) => ['reward', 'reason'].includes(name))
    .map((field) => ({ ...field, required: true }));
  return (
    <FormWith
      {...props}
      fields={[...ofCharacter, ...others]}
      values={{ ...props.values, characterId, reward: reward ?? {} }}
    >
      <BalanceChanges
        accountId={accountId}
        characterId={characterId}
        changes={parts.filter(({ type }) => type === 'Currency')}
      />
      <Ceiling amounts={[...parts.map(({ amount }) => amount), experience]} />
    </FormWith>
  );
}
