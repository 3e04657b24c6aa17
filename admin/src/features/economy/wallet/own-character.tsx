import { useQuery } from '@apollo/client/react';
import { asText, type Field, type Filter, type InputProps, type Row } from '../../../fields';
import { Select } from '../../../ui';
import { CharactersQuery } from './documents';
import { useEconomyText } from './messages';

/** Narrows the choice of a character to those of one account. */
export const withOwnCharacters = <Kind extends Field>(fields: Kind[], accountId: unknown): Kind[] =>
  fields.map((field) =>
    field.name === 'characterId' ? { ...field, widget: { name: 'ownCharacter' }, among: { accountId } } : field,
  );

/** A table on a tab of the player's page. Its filters are in the address, so that a balance can link to them. */
export const OF_PLAYER = {
  by: 'accountId',
  title: false,
  inUrl: true,
  pageSize: 25,
  filters: (filters: Filter[], player: Row) => withOwnCharacters(filters, player.id),
} as const;

export function useCharacters(accountId: string) {
  return useQuery(CharactersQuery, { variables: { accountId } }).data?.characters.nodes ?? [];
}

/** The API takes an account's only character when none is named, and a form shows that. */
export function useRecipient(values: Row) {
  const accountId = asText(values.accountId);
  const characters = useCharacters(accountId);
  const characterId = values.characterId ?? (characters.length === 1 ? characters[0]?.id : null);
  return { accountId, characterId, hasCharacters: characters.length > 0 };
}

export function OwnCharacterInput({ field, value, onChange, control }: InputProps) {
  const t = useEconomyText();
  const characters = useCharacters(asText(field.among?.accountId));
  return (
    <Select {...control} value={asText(value)} onChange={(event) => onChange(event.target.value || null)}>
      <option value="">{t('choose')}</option>
      {characters.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
