import { useId, useState, type SubmitEvent } from 'react';
import { COMMON_LANGUAGES, errorDetails, useAttempt, useErrorMessage, useLanguageName } from '../../../console';
import { Button, Dialog, DialogActions, Field, Input } from '../../../ui';
import { useText } from './messages';

const SUGGESTED = [...COMMON_LANGUAGES, 'es-419', 'it', 'tr', 'pl', 'uk', 'nl', 'id', 'vi', 'th', 'ms', 'ar', 'hi'];

interface AddLanguageProps {
  chosen: string[];
  /** Those that are not chosen, and may have texts already. */
  declared: string[];
  onAdd: (tag: string) => Promise<void>;
  onClose: () => void;
}

export function AddLanguage({ chosen, declared, onAdd, onClose }: AddLanguageProps) {
  const t = useText();
  const list = useId();
  const nameOf = useLanguageName();
  const errorMessage = useErrorMessage();
  const { pending, error, attempt } = useAttempt();
  const [typed, setTyped] = useState('');
  const offered = [...new Set([...declared, ...SUGGESTED])].filter((tag) => !chosen.includes(tag));
  const problem = () => (errorDetails(error).code === 'BAD_USER_INPUT' ? t('unknown') : errorMessage(error));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const named = offered.find((tag) => nameOf(tag).toLowerCase() === typed.trim().toLowerCase());
    attempt(() => onAdd(named ?? typed.trim()).then(onClose));
  }

  return (
    <Dialog title={t('add')} onClose={onClose}>
      <form onSubmit={submit} className="space-y-4">
        <Field label={t('tag')} help={t('tagHelp')} error={error ? problem() : undefined}>
          {(control) => (
            <Input
              {...control}
              list={list}
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
        </Field>
        <datalist id={list}>
          {offered.map((tag) => (
            <option key={tag} value={nameOf(tag)} label={tag} />
          ))}
        </datalist>
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" loading={pending} disabled={!typed.trim()}>
            {t('add')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
