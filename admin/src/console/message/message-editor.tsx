import { useState, type ReactNode } from 'react';
import type { FieldErrors } from '../../fields';
import { Button, Field, FieldError, Icon, Input, Tabs, Textarea } from '../../ui';
import { AddLanguage, useLanguageName } from './languages';
import { MessagePreview } from './message-preview';
import { useMessageText } from './messages';

interface Wording {
  locale?: string;
  title?: string;
  body?: string;
}

export interface MessageDraft {
  title?: string;
  body?: string;
  translations?: Wording[] | null;
}

interface MessageEditorProps {
  value: MessageDraft;
  /** Gets only what changed. */
  onChange: (patch: MessageDraft) => void;
  /** By path, such as `title` or `translations.0.body`. */
  errors?: FieldErrors;
  readOnly?: boolean;
  /** Drawn in the preview, below the text. */
  children?: ReactNode;
}

/** The default text's place among the translations. */
const FALLBACK = -1;

/** A title and a text for each language, beside a preview. */
export function MessageEditor({ value, onChange, errors = {}, readOnly, children }: MessageEditorProps) {
  const t = useMessageText();
  const nameOf = useLanguageName();
  const [chosen, setChosen] = useState(FALLBACK);
  const translations = value.translations ?? [];
  const errorAt = (index: number, name: string) => errors[index === FALLBACK ? name : `translations.${index}.${name}`];

  function tabOf({ locale, title, body }: Wording, index: number) {
    const isFallback = index === FALLBACK;
    const edit = (patch: Wording) =>
      onChange(isFallback ? patch : { translations: translations.with(index, { locale, title, body, ...patch }) });
    const bind = (name: keyof Wording, text = '') => ({
      value: text,
      readOnly,
      onChange: (event: { target: { value: string } }) => edit({ [name]: event.target.value }),
    });
    const label = (
      <span className="flex items-center gap-1">
        {isFallback ? t('fallback') : locale ? nameOf(locale) : t('newLanguage')}
        {['locale', 'title', 'body'].some((name) => errorAt(index, name)) && (
          <span role="img" aria-label={t('hasProblem')} className="text-danger">
            <Icon name="circle-alert" />
          </span>
        )}
      </span>
    );
    const content = (
      <div className="grid gap-5 md:grid-cols-[3fr_2fr]">
        <div className="min-w-0 space-y-4">
          {!isFallback && (
            <Field label={t('locale')} help={t('localeHint')} error={errorAt(index, 'locale')}>
              {(control) => <Input {...control} {...bind('locale', locale)} className="max-w-40" />}
            </Field>
          )}
          <Field label={t('title')} error={errorAt(index, 'title')}>
            {(control) => <Input {...control} {...bind('title', title)} />}
          </Field>
          <Field
            label={t('body')}
            help={isFallback && translations.length > 0 ? t('fallbackHint') : t('plainText')}
            error={errorAt(index, 'body')}
          >
            {(control) => <Textarea {...control} {...bind('body', body)} className="min-h-32" />}
          </Field>
          {!isFallback && !readOnly && (
            <Button
              size="sm"
              icon="trash-2"
              onClick={() => onChange({ translations: translations.toSpliced(index, 1) })}
            >
              {t('removeLanguage')}
            </Button>
          )}
        </div>
        <MessagePreview title={title} body={body} locale={locale}>
          {children}
        </MessagePreview>
      </div>
    );
    return { value: String(index), label, content };
  }

  function add(locale: string) {
    onChange({ translations: [...translations, { locale, title: '', body: '' }] });
    setChosen(translations.length);
  }

  return (
    <div>
      <Tabs
        value={String(chosen < translations.length ? chosen : FALLBACK)}
        onChange={(index) => setChosen(Number(index))}
        tabs={[tabOf(value, FALLBACK), ...translations.map(tabOf)]}
        actions={!readOnly && <AddLanguage taken={translations.map(({ locale = '' }) => locale)} onAdd={add} />}
      />
      <FieldError message={errors.translations} />
    </div>
  );
}
