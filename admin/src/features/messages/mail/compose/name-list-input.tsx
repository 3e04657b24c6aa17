import { useMemo, useRef, useState } from 'react';
import { errorDetails, useErrorMessage } from '../../../../console';
import { Alert, Button, Checkbox, Field, FieldError, Select, Textarea } from '../../../../ui';
import { useNumber } from '../use-number';
import { useComposeText } from './messages';
import { readNames, type NameList } from './name-list';
import { readListFile } from './read-list-file';

const LARGEST_FILE = 10 * 1024 * 1024;

interface NameListInputProps {
  value: NameList;
  onChange: (value: NameList) => void;
  error?: string;
  /** From the last review. */
  unknownNames: string[];
}

export function NameListInput({ value, onChange, error, unknownNames }: NameListInputProps) {
  const t = useComposeText();
  const number = useNumber();
  const errorMessage = useErrorMessage();
  const picker = useRef<HTMLInputElement>(null);
  const [fileError, setFileError] = useState<string>();
  const { names, column, hasHeader, firstRow, rowCount } = useMemo(() => readNames(value), [value]);
  const listed = new Set(names);
  const stillUnknown = unknownNames.filter((name) => listed.has(name));
  const isTable = rowCount > 1 && firstRow.length > 1;

  async function upload(file: File) {
    if (file.size > LARGEST_FILE) {
      setFileError(t('tooLarge', { name: file.name }));
      return;
    }
    try {
      onChange({ text: await readListFile(file) });
      setFileError(undefined);
    } catch (failure) {
      const isRefused = errorDetails(failure).code === 'BAD_USER_INPUT';
      setFileError(isRefused ? t('notText', { name: file.name }) : errorMessage(failure));
    }
  }

  return (
    <div className="space-y-3">
      <Field
        label={t('players')}
        note={names.length > 0 && t('names', { count: names.length, number: number(names.length) })}
        help={t('playersHint')}
        error={error}
      >
        {(control) => (
          <Textarea
            {...control}
            wrap="off"
            spellCheck={false}
            className="field-sizing-fixed! h-36 font-mono text-xs"
            value={value.text}
            onChange={({ target: { value: text } }) => onChange(text ? { ...value, text } : { text })}
          />
        )}
      </Field>
      {stillUnknown.length > 0 && (
        <Alert tone="warning">
          <p className="line-clamp-4">{t('unknownHere', { names: stillUnknown.join(', ') })}</p>
        </Alert>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t(value.text ? 'replace' : 'upload')}
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".txt,.csv,.tsv,text/plain,text/csv"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void upload(file);
            // Lets the same file be chosen again after it was corrected.
            target.value = '';
          }}
        />
        {isTable && (
          <label className="flex items-center gap-2 whitespace-nowrap">
            {t('column')}
            <Select
              className="max-w-56"
              value={column ?? ''}
              onChange={({ target }) => onChange({ ...value, column: target.value ? Number(target.value) : null })}
            >
              <option value="">{t('allColumns')}</option>
              {firstRow.map((first, at) => (
                <option key={at} value={at}>
                  {t('columnNumber', { number: at + 1, first })}
                </option>
              ))}
            </Select>
          </label>
        )}
        {(rowCount > 1 || hasHeader) && (
          <Checkbox checked={hasHeader} onChange={({ target }) => onChange({ ...value, hasHeader: target.checked })}>
            {t('hasHeader')}
          </Checkbox>
        )}
      </div>
      <FieldError message={fileError} />
    </div>
  );
}
