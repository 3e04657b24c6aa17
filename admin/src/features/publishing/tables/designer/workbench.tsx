import clsx from 'clsx';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Alert, Card, Segments } from '../../../../ui';
import { designOf, readDesign } from '../sdl/read';
import { applySplices, type Splice } from '../sdl/splice';
import { EditorContext, type Mistake } from './editor';
import { FormPreview } from './form-preview';
import { useDesignerText } from './messages';
import { Mistakes } from './mistakes';
import { SdlEditor } from './sdl-editor';
import { TypeCards } from './type-cards';

interface WorkbenchProps {
  sdl: string;
  savedSdl?: string;
  /** The SDL of all other declarations. */
  elsewhere: string;
  mistakes: Mistake[];
  onChange?: (sdl: string) => void;
  /** Notices and buttons, which stay in view. */
  children?: ReactNode;
}

/** The fields on one side, and their form or their SDL on the other. Both edit the one text. */
export function Workbench({ sdl, savedSdl, elsewhere, onChange, children, ...props }: WorkbenchProps) {
  const t = useDesignerText();
  const saved = useMemo(() => designOf(savedSdl), [savedSdl]);
  const reading = useMemo(() => readDesign(sdl), [sdl]);
  const isReadable = 'document' in reading;
  // While the SDL does not parse, the fields stay as they last were.
  const [design, setDesign] = useState(isReadable ? reading : saved);
  if (isReadable && design !== reading) setDesign(reading);
  const mistakes = isReadable ? props.mistakes : [{ line: reading.line, message: t('syntax', { ...reading }) }];
  const [side, setSide] = useState<'form' | 'sdl'>('form');
  const text = useRef<HTMLTextAreaElement>(null);
  const apply = onChange && ((splices: Splice[]) => onChange(applySplices(sdl, splices)));

  function show(line: number) {
    flushSync(() => setSide('sdl'));
    const start = sdl.split(/\r?\n/, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    text.current?.setSelectionRange(start, start);
    text.current?.focus({ preventScroll: true });
    text.current?.parentElement?.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'center' });
  }

  return (
    <div className="space-y-4">
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
        <div className="space-y-4" data-entries>
          {!isReadable && <Alert tone="neutral">{t('unreadable')}</Alert>}
          {design && (
            <div inert={!isReadable} className={clsx(!isReadable && 'opacity-50')}>
              <EditorContext value={{ design, saved, elsewhere, apply, mistakes: isReadable ? mistakes : [] }}>
                <TypeCards />
              </EditorContext>
            </div>
          )}
        </div>
        <Card
          flush
          className="xl:sticky xl:top-17"
          title={t('beside')}
          actions={
            <Segments
              label={t('beside')}
              value={side}
              options={(['form', 'sdl'] as const).map((value) => ({ value, label: t(value) }))}
              onChange={setSide}
            />
          }
        >
          <div className="overflow-y-auto xl:max-h-[calc(100dvh-13rem)]">
            {side === 'sdl' ? (
              <SdlEditor ref={text} {...{ sdl, mistakes, onChange }} />
            ) : (
              design && <FormPreview design={design} />
            )}
          </div>
        </Card>
      </div>
      {onChange && (
        <div className="sticky bottom-4 z-10 space-y-3 rounded-lg border bg-raised px-4 py-3 shadow-popup">
          <Mistakes mistakes={mistakes} onShow={show} />
          {children}
        </div>
      )}
    </div>
  );
}
