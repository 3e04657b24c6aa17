import { useTransition } from 'react';
import { useNavigate } from 'react-router';
import { asRow, recordPath, type Source } from '../../fields';
import { Button, toast } from '../../ui';
import { useErrorMessage } from '../errors';
import { useWrite } from '../use-write';
import { useRowText } from './messages';

export function DuplicateButton({ source, id }: { source: Source; id: string }) {
  const t = useRowText();
  const write = useWrite();
  const navigate = useNavigate();
  const messageOf = useErrorMessage();
  const [pending, start] = useTransition();
  const operation = source.writes.duplicate;
  if (!operation) return null;
  const duplicate = async () => {
    try {
      const copy = asRow(await write(operation, { id }));
      toast.success(t('duplicated'));
      void navigate(recordPath(source, String(copy.id)));
    } catch (error) {
      toast.error(messageOf(error));
    }
  };
  return (
    <Button icon="copy" loading={pending} onClick={() => start(duplicate)}>
      {t('duplicate')}
    </Button>
  );
}
