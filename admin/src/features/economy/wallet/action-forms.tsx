import type { ReactNode } from 'react';
import type { ActionFormProps } from '../../../console';
import { asText, FieldGrid, type Field } from '../../../fields';
import { BalanceChanges, Ceiling, useWallets } from './consequence';
import { useCharacters, withOwnCharacters } from './own-character';

/** The consequence sits between what causes it and the reason. */
export function FormWith({ children, fields, ...form }: Omit<ActionFormProps, 'record'> & { children: ReactNode }) {
  const isReason = ({ name }: Field) => name === 'reason';
  return (
    <>
      <FieldGrid {...form} fields={fields.filter((field) => !isReason(field))} />
      <div className="space-y-2 not-has-[p]:hidden">{children}</div>
      <FieldGrid {...form} fields={fields.filter(isReason)} />
    </>
  );
}

/** The API takes an account's only character when none is named, and the form shows that. */
export function useRecipient({ values }: ActionFormProps) {
  const accountId = asText(values.accountId);
  const characters = useCharacters(accountId);
  const characterId = values.characterId ?? (characters.length === 1 ? characters[0]?.id : null);
  return { accountId, characterId, hasCharacters: characters.length > 0 };
}

export function AdjustForm(props: ActionFormProps) {
  const { accountId, characterId } = useRecipient(props);
  const { currencyId, amount } = props.values;
  const isHeld = useWallets(accountId).some((wallet) => wallet.currencyId === currencyId && wallet.characterId);
  const fields = withOwnCharacters(props.fields, accountId);
  const picker = fields
    .filter(({ name }) => name === 'characterId' && isHeld)
    .map((field) => ({ ...field, required: true, help: undefined }));
  const changes = [{ id: asText(currencyId), amount: typeof amount === 'number' ? amount : 0 }];
  return (
    <FormWith
      {...props}
      fields={[...fields.filter(({ name }) => name !== 'characterId'), ...picker]}
      values={{ ...props.values, characterId }}
    >
      <BalanceChanges accountId={accountId} characterId={characterId} changes={changes} />
      <Ceiling amounts={[amount]} />
    </FormWith>
  );
}
