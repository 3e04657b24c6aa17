import clsx from 'clsx';
import { Kind, type FieldDefinitionNode } from 'graphql';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocalize } from '../../../../fields';
import { Button, IconButton } from '../../../../ui';
import { addField, removeField } from '../sdl/edit-field';
import { definitionNamed, fieldsOf, isTable, nameOf, shapeOf, type TypeNodeWithFields } from '../sdl/read';
import { swapNodes, type Splice } from '../sdl/splice';
import { useEditor } from './editor';
import { labelOf, typeLabelOf } from './labels';
import { CELLS, FieldRow } from './field-row';
import { useDesignerText } from './messages';
import { Options } from './options';

interface FieldListProps {
  type: TypeNodeWithFields;
  /** The types around it, so that one which holds itself ends. */
  within?: TypeNodeWithFields[];
}

export function FieldList({ type, within = [] }: FieldListProps) {
  const t = useDesignerText();
  const localize = useLocalize();
  const editor = useEditor();
  const { apply, design, sheet } = editor;
  const scope = { ...editor, type };
  const fields = fieldsOf(type);
  const list = useRef<HTMLUListElement>(null);
  // A name changes as it is typed, so rows have keys of their own, which move with them and keep the focus there.
  const [movedKeys, setMovedKeys] = useState<number[]>([]);
  const keys = fields.map((_, at) => movedKeys[at] ?? Math.max(-1, ...movedKeys) + 1 + at - movedKeys.length);
  const [open, setOpen] = useState<number>();
  const hasNames = sheet && type === design.types[0];
  const isFixed = (field?: FieldDefinitionNode) => !field || (isTable(type) && nameOf(field) === 'id');

  function rearrange(splices: Splice[], next: number[]) {
    setMovedKeys(next);
    if (open !== undefined && !next.includes(open)) setOpen(undefined);
    apply?.(splices);
  }

  function swap(field: FieldDefinitionNode, from: number, to: number) {
    const other = fields[to];
    if (other) rearrange(swapNodes(field, other), keys.with(from, keys[to] ?? to).with(to, keys[from] ?? from));
  }

  function add() {
    const key = Math.max(-1, ...keys) + 1;
    flushSync(() => {
      rearrange(addField(scope), [...keys, key]);
      setOpen(key);
    });
    list.current?.lastElementChild?.querySelector<HTMLElement>('fieldset input')?.focus();
  }

  function ownTypeOf(field: FieldDefinitionNode) {
    const own = definitionNamed(design, shapeOf(field).typeName);
    if (own?.kind === Kind.ENUM_TYPE_DEFINITION) return <Options type={own} />;
    if (!own || [...within, type].includes(own)) return null;
    return (
      <div className="overflow-clip rounded-lg border bg-surface">
        <FieldList type={own} within={[...within, type]} />
      </div>
    );
  }

  return (
    <div>
      <div aria-hidden className={clsx(CELLS.row, 'h-9 bg-subtle text-xs font-medium text-muted max-sm:hidden')}>
        <span className={clsx(CELLS.label, 'pl-5')}>{t(hasNames ? 'column' : 'field')}</span>
        {hasNames && <span className={CELLS.name}>{t('name')}</span>}
        <span className={CELLS.kind}>{t('kind')}</span>
        <span className={CELLS.required}>{t('required')}</span>
        {apply && <span className={CELLS.buttons} />}
      </div>
      <ul ref={list} aria-label={t('fieldsOf', { name: localize(typeLabelOf(type)) })}>
        {fields.map((field, at) => {
          const name = localize(labelOf(field));
          const buttons = (
            <>
              <IconButton
                icon="arrow-up"
                label={t('moveUp', { name })}
                disabled={isFixed(fields[at - 1])}
                onClick={() => swap(field, at, at - 1)}
              />
              <IconButton
                icon="arrow-down"
                label={t('moveDown', { name })}
                disabled={isFixed(fields[at + 1])}
                onClick={() => swap(field, at, at + 1)}
              />
              <IconButton
                icon="x"
                label={t('remove', { name })}
                onClick={() => rearrange(removeField(scope, field), keys.toSpliced(at, 1))}
              />
            </>
          );
          const isOpen = open === keys[at];
          return (
            <FieldRow
              key={keys[at]}
              {...{ scope, field, buttons, isOpen }}
              onToggle={() => setOpen(isOpen ? undefined : keys[at])}
            >
              {isOpen && ownTypeOf(field)}
            </FieldRow>
          );
        })}
      </ul>
      {apply && !hasNames && (
        <div className="border-t px-4 py-2.5">
          <Button size="sm" icon="plus" onClick={add}>
            {t('addField')}
          </Button>
        </div>
      )}
    </div>
  );
}
