import clsx from 'clsx';
import type { FieldDefinitionNode } from 'graphql';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguageName } from '../../../../console';
import { useLocalize } from '../../../../fields';
import { Badge, Checkbox, FieldError } from '../../../../ui';
import { setShape, type Scope } from '../sdl/edit-field';
import { isTranslated, kindOf } from '../sdl/kinds';
import { languageOfMost } from '../sdl/names';
import { argumentsOf, fieldsOf, findDirective, holdsLine, isTable, nameOf, namesIn, shapeOf } from '../sdl/read';
import { columnOf, useEditor } from './editor';
import { labelOf } from './labels';
import { FieldName } from './field-name';
import { FieldSettings } from './field-settings';
import { KindSelect } from './kind-select';
import { useDesignerText } from './messages';

const EXAMPLES = 4;

/** The cells of a row, for the heading above the rows too. */
export const CELLS = {
  row: 'flex flex-wrap items-center gap-x-2.5 gap-y-1.5 px-3',
  label: 'min-w-28 flex-1 basis-0 max-sm:basis-32',
  name: 'w-40',
  kind: 'w-40',
  required: 'flex items-center gap-2 max-sm:flex-1 max-sm:pl-5 sm:w-13 sm:justify-center',
  buttons: '-mr-1 flex w-21 justify-end',
};

interface FieldRowProps {
  scope: Scope;
  field: FieldDefinitionNode;
  isOpen: boolean;
  onToggle: () => void;
  buttons: ReactNode;
  /** The options or fields of its own type. */
  children: ReactNode;
}

export function FieldRow({ scope, field, isOpen, onToggle, buttons, children }: FieldRowProps) {
  const t = useDesignerText();
  const editor = useEditor();
  const languageName = useLanguageName();
  const label = useLocalize()(labelOf(field));
  const { list, required } = shapeOf(field);
  const isId = isTable(scope.type) && nameOf(field) === 'id';
  const column = columnOf(editor, field);
  const hasNames = editor.sheet && scope.type === scope.design.types[0];
  const mistakes = editor.mistakes.filter(({ line }) => holdsLine(field, line));
  const texts = column && isTranslated(kindOf(scope.design, field).kind) ? column.values : [];
  const marks = [
    texts.length > 0 && languageName(languageOfMost(texts)),
    list && t('list'),
    findDirective(field, 'unique') && t('unique'),
    namesIn(argumentsOf(scope.type, 'collection').key).includes(nameOf(field)) && t('key'),
    findDirective(field, 'serverOnly') && t('serverOnly'),
  ].filter((mark) => typeof mark === 'string');

  return (
    <li aria-label={label} className={clsx('border-t', isOpen && 'bg-subtle')}>
      <div className={clsx(CELLS.row, 'min-h-12 py-1', mistakes.length > 0 && 'bg-danger-soft')}>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={onToggle}
          className={clsx(CELLS.label, 'flex items-center gap-1.5 text-left')}
        >
          <ChevronRight aria-hidden size={14} className={clsx('shrink-0 text-muted', isOpen && 'rotate-90')} />
          <span className="min-w-0">
            <span className="flex flex-wrap items-center gap-x-1.5">
              <span className="max-w-full truncate font-medium">{column?.header ?? label}</span>
              {marks.map((mark) => (
                <Badge key={mark}>{mark}</Badge>
              ))}
            </span>
            <span className={clsx('line-clamp-1 text-xs break-all text-muted', !column && 'font-mono')}>
              {column ? column.values.slice(0, EXAMPLES).join(' · ') : nameOf(field)}
            </span>
          </span>
        </button>
        {hasNames && (
          <div className={CELLS.name}>
            {column && !isId ? (
              <FieldName scope={scope} field={field} aria-label={t('nameOf', { name: column.header })} />
            ) : (
              <code className="px-2.5 text-xs text-muted">{nameOf(field)}</code>
            )}
          </div>
        )}
        <div className={CELLS.kind}>
          {isId ? (
            <span className="px-2.5 text-muted">{t(hasNames && !column ? 'generatedId' : 'rowId')}</span>
          ) : (
            <KindSelect scope={scope} field={field} />
          )}
        </div>
        <div className={CELLS.required}>
          <Checkbox
            aria-label={t('isRequired', { name: label })}
            disabled={isId || !editor.apply}
            checked={required}
            onChange={({ target }) => editor.apply?.(setShape(scope, field, { required: target.checked }))}
          />
          <span aria-hidden className="sm:hidden">
            {t('required')}
          </span>
        </div>
        {editor.apply && <div className={CELLS.buttons}>{!isId && fieldsOf(scope.type).length > 1 && buttons}</div>}
        {mistakes.map(({ message }) => (
          <div key={message} className="-mt-2 basis-full pb-1 pl-5">
            <FieldError message={message} />
          </div>
        ))}
      </div>
      {isOpen && (
        <div className="space-y-4 px-4 pt-2 pb-4">
          <FieldSettings scope={scope} field={field} isId={isId} />
          {children}
        </div>
      )}
    </li>
  );
}
