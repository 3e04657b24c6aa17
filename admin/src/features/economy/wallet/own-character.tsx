import { useQuery } from '@apollo/client/react';
import { createContext, use } from 'react';
import { asText, type Field, type InputProps } from '../../../fields';
import { Select } from '../../../ui';
import { CharactersQuery } from './documents';
import { useEconomyText } from './messages';

/** The id of the account whose characters `OwnCharacterInput` offers. */
export const OwnerContext = createContext('');

export const withOwnCharacters = <Kind extends Field>(fields: Kind[]): Kind[] =>
  fields.map((field) => (field.name === 'characterId' ? { ...field, widget: { name: 'ownCharacter' } } : field));

export function useCharacters(accountId: string) {
  return useQuery(CharactersQuery, { variables: { accountId } }).data?.characters.nodes ?? [];
}

export function OwnCharacterInput({ value, onChange, control }: InputProps) {
  const t = useEconomyText();
  const characters = useCharacters(use(OwnerContext));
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
