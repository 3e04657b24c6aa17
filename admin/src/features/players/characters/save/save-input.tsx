import clsx from 'clsx';
import { asText, Unparsed, type InputProps } from '../../../../fields';
import { Button, Icon, Textarea } from '../../../../ui';
import { useCharacterText } from '../messages';
import { formatSave, formatSize, readSave } from './save-text';

/** Edits JSON as text. The value is the text, and `Unparsed` while that is not JSON. */
export function SaveInput({ value, onChange, control }: InputProps) {
  const t = useCharacterText();
  const text = value instanceof Unparsed ? value.text : asText(value);
  const { data, bytes, problem } = readSave(text);
  const type = (typed: string) => onChange(readSave(typed).problem ? new Unparsed(typed, 'json') : typed);
  return (
    <>
      <Textarea
        {...control}
        spellCheck={false}
        autoCapitalize="none"
        className="max-h-[55vh]! min-h-48! font-mono text-xs/5!"
        value={text}
        onChange={(event) => type(event.target.value)}
      />
      <div className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-xs">
        <p role="status" className={clsx('flex flex-1 gap-1.5', problem ? 'text-danger' : 'text-success')}>
          <Icon name={problem ? 'circle-alert' : 'circle-check'} />
          {problem ?? t('valid')}
        </p>
        {bytes !== undefined && <span className="text-muted tabular-nums">{formatSize(bytes)}</span>}
        <Button size="sm" disabled={Boolean(problem)} onClick={() => onChange(formatSave(data))}>
          {t('format')}
        </Button>
      </div>
    </>
  );
}
