import type { ReactNode } from 'react';
import { askedFields, errorDetails, useWrite } from '../../../console';
import { useCatalog, type Row } from '../../../fields';
import { Alert, Card, toast } from '../../../ui';
import { useCharacterText } from './messages';

export interface EditedCharacter {
  character: Row;
  reload: () => Promise<Row | undefined>;
}

const ATTEMPTS = 4;

/** What the two editors share. Undefined when the viewer may not run the mutation. */
export function useCharacterEdit(mutation: string, { character, reload }: EditedCharacter) {
  const t = useCharacterText();
  const write = useWrite();
  const action = useCatalog().describe('mutation', mutation);
  if (!action) return undefined;
  const { operation } = action;

  /** A player who is online raises the revision with every save. That is a conflict only if it touched `edited`. */
  async function send(variables: Row, edited: string[]) {
    const isUntouched = (latest: Row) =>
      edited.every((name) => JSON.stringify(latest[name]) === JSON.stringify(character[name]));
    let { revision } = character;
    for (let attempt = 1; ; attempt++) {
      try {
        await write(operation, { ...variables, id: character.id, revision });
        break;
      } catch (error) {
        const latest = errorDetails(error).currentRevision === undefined ? undefined : await reload();
        if (!latest || !isUntouched(latest) || attempt === ATTEMPTS) throw error;
        revision = latest.revision;
      }
    }
    await reload();
    toast.success(t('saved'));
  }

  const conflictOver = (changes: ReactNode) => ({
    saveLabel: t('saveAnyway'),
    notice: (
      <Alert tone="warning" title={t('conflict')}>
        <p>{t('conflictHint')}</p>
        <Card flush className="mt-2 text-ink">
          {changes}
        </Card>
      </Alert>
    ),
  });

  const reason = askedFields(action).filter(({ name }) => name === 'reason');
  return { send, conflictOver, reason, action };
}
