import { SchemaForm } from '../../../../console';
import { asText, type Field, type Row } from '../../../../fields';
import { Card } from '../../../../ui';
import { useCharacterEdit, type EditedCharacter } from '../use-character-edit';
import { SaveDiff } from './save-diff';
import { formatSave, readSave } from './save-text';

const DATA: Field = {
  name: 'data',
  type: 'text',
  label: { en: 'Save as JSON', zh: '存档 JSON' },
  required: true,
  widget: { name: 'saveText' },
};

const dataOf = (row: Row) => readSave(asText(row.data)).data;

export function SaveEditor(edited: EditedCharacter) {
  const { character } = edited;
  const edit = useCharacterEdit('editCharacterSave', edited);
  const text = formatSave(character.data);
  if (!edit || character.deletedAt)
    return (
      <Card>
        <pre className="text-xs/5 whitespace-pre-wrap wrap-anywhere">{text}</pre>
      </Card>
    );
  return (
    <SchemaForm
      fields={[DATA]}
      record={{ data: text }}
      extras={edit.reason}
      conflict={(base) =>
        base.data === text ? undefined : edit.conflictOver(<SaveDiff before={dataOf(base)} after={character.data} />)
      }
      onSave={(input, _base, extras) => edit.send({ data: dataOf(input), ...extras }, ['data'])}
    />
  );
}
