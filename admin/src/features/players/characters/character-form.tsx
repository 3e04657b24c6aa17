import { differingFields, FactsCard, FieldDiff, inputFieldsOf, SchemaForm } from '../../../console';
import type { Field, Row, Source } from '../../../fields';
import { useCharacterEdit, type EditedCharacter } from './use-character-edit';

const SHOWN_ELSEWHERE = [
  'id',
  'accountId',
  'data',
  'saveFormat',
  'createdAt',
  'updatedAt',
  'deletedAt',
  'restorableUntil',
];

export function CharacterForm({ source, ...edited }: EditedCharacter & { source: Source }) {
  const { character } = edited;
  const edit = useCharacterEdit('updateCharacter', edited);
  if (!edit || character.deletedAt) {
    const facts = source.fields.map(({ name }) => name).filter((name) => !SHOWN_ELSEWHERE.includes(name));
    return <FactsCard source={source} record={character} facts={facts} />;
  }
  const fields = inputFieldsOf(edit.action, source);

  function conflict(base: Row, changed: Field[]) {
    const changes = differingFields(changed, base, character).map(({ name }) => ({
      field: name,
      before: base[name],
      after: character[name],
    }));
    if (changes.length === 0) return undefined;
    return edit?.conflictOver(
      <div className="p-4">
        <FieldDiff fields={fields} changes={changes} />
      </div>,
    );
  }

  return (
    <SchemaForm
      fields={fields}
      record={character}
      extras={edit.reason}
      conflict={conflict}
      onSave={(input, _base, extras) => edit.send({ input, ...extras }, Object.keys(input))}
    />
  );
}
