import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { Button, FieldError, IconButton } from '../../ui';
import { useFieldText, useLocalize } from '../messages';
import type { InputProps } from '../model';
import { useKind } from '../registry';
import { asList, initialValue, isPair, joinPath } from '../values';
import { ObjectFields } from './object';
import { PairLine } from './pair-line';

export function ListInput({ field, value, onChange, path, errors }: InputProps) {
  const t = useFieldText();
  const label = useLocalize()(field.label);
  const item = field.item ?? field;
  const { Input } = useKind(item);
  const isBoxed = Boolean(item.fields) && !isPair(item);
  const ItemInput = isBoxed ? ObjectFields : item.fields ? PairLine : Input;
  const items = asList(value);
  const indexes = items.map((_, at) => at);
  // Keys move with their items, so focus stays on a row that is being moved.
  const [movedKeys, setMovedKeys] = useState<number[]>([]);
  const keys = indexes.map((at) => movedKeys[at] ?? Math.max(-1, ...movedKeys) + 1 + at - movedKeys.length);

  function rearrange(order: number[]) {
    setMovedKeys(order.map((at) => keys[at] ?? at));
    onChange(
      order.map((at) => items[at]),
      order,
    );
  }
  const swap = (a: number, b: number) => rearrange(indexes.with(a, b).with(b, a));

  return (
    <div className="space-y-2">
      {items.map((element, at) => {
        const name = `${label} ${at + 1}`;
        const itemPath = joinPath(path, at);
        return (
          <div
            key={keys[at]}
            role={item.fields && 'group'}
            aria-label={item.fields && name}
            className={clsx(
              'flex items-start gap-2',
              isBoxed && 'rounded-lg border bg-subtle p-3 max-sm:flex-wrap max-sm:justify-between',
            )}
          >
            <span className={clsx('w-4 shrink-0 text-xs text-muted tabular-nums', isBoxed ? 'leading-5' : 'leading-8')}>
              {at + 1}
            </span>
            <div className={clsx('min-w-0 flex-1', isBoxed && 'max-sm:order-last max-sm:basis-full')}>
              <ItemInput
                field={item}
                value={element}
                path={itemPath}
                errors={errors}
                onChange={(next) => onChange(items.with(at, next))}
                control={{ 'aria-label': name, 'aria-invalid': itemPath in errors || undefined }}
              />
              <FieldError message={errors[itemPath]} />
            </div>
            <div className={clsx('flex', isBoxed ? '-mt-1' : 'mt-0.5')}>
              {(isBoxed || items.length > 1) && (
                <>
                  <IconButton label={t('moveUp', { name })} disabled={at === 0} onClick={() => swap(at, at - 1)}>
                    <ArrowUp aria-hidden size={14} />
                  </IconButton>
                  <IconButton
                    label={t('moveDown', { name })}
                    disabled={at === items.length - 1}
                    onClick={() => swap(at, at + 1)}
                  >
                    <ArrowDown aria-hidden size={14} />
                  </IconButton>
                </>
              )}
              <IconButton label={t('remove', { name })} icon="x" onClick={() => rearrange(indexes.toSpliced(at, 1))} />
            </div>
          </div>
        );
      })}
      <Button
        size="sm"
        icon="plus"
        aria-label={t('addTo', { name: label })}
        disabled={items.length >= (field.constraint?.maxItems ?? Infinity)}
        onClick={() => onChange([...items, initialValue(item)])}
      >
        {t('add')}
      </Button>
    </div>
  );
}
