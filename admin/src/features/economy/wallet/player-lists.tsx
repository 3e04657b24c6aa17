import { RecordTable, type SlotProps } from '../../../console';
import { asText, useSourceOfType } from '../../../fields';
import { OwnerContext, withOwnCharacters } from './own-character';

/** The list of a type, cut down to one player. Its filters are in the URL, so that a balance can link to them. */
export function playerList(type: string) {
  return function PlayerList({ record }: SlotProps) {
    const source = useSourceOfType(type);
    const accountId = asText(record?.id);
    if (!source) return null;
    return (
      <OwnerContext value={accountId}>
        <RecordTable
          source={{ ...source, filters: withOwnCharacters(source.filters) }}
          fixed={{ accountId }}
          pageSize={25}
        />
      </OwnerContext>
    );
  };
}
