import { useRef, useState } from 'react';
import { errorDetails, LeaveGuard, useAttempt, useErrorMessage, useViewer, useWrite } from '../../../../console';
import { Alert, Button, Card, toast } from '../../../../ui';
import { Misfits } from '../../reshape';
import { useDesignerText } from '../designer/messages';
import { focusUnusableEntry, useMistakes } from '../designer/mistakes';
import { Workbench } from '../designer/workbench';
import { DesignDiff } from '../diff/design-diff';
import { SaveDeclarations } from '../documents';
import { useTablesText } from './messages';
import { useTypedSdl } from './use-typed-sdl';

interface DeclarationFormProps {
  /** What the edits start from. Revision 0 is a declaration that the server does not have. */
  start: { sdl: string; revision: number };
  nameFor: (sdl: string) => string;
  elsewhere: string;
  /** Resolves once `start` is what the server has. */
  reload: () => Promise<unknown>;
  onSaved?: (name: string) => Promise<void> | void;
}

export function DeclarationForm({ start, nameFor, elsewhere, reload, onSaved }: DeclarationFormProps) {
  const t = useTablesText();
  const designerText = useDesignerText();
  const messageOf = useErrorMessage();
  const write = useWrite();
  const viewer = useViewer();
  const { sdl, isDirty, outdated, overwrites, change, undo, reset } = useTypedSdl(start.sdl);
  const { pending, error, attempt } = useAttempt();
  const [sent, setSent] = useState<string>();
  const frame = useRef<HTMLDivElement>(null);
  const name = nameFor(sdl);
  const isNew = start.revision === 0;
  const mistakes = useMistakes(isDirty && !pending ? [{ name, sdl }] : []);
  const clash = isDirty && !pending ? outdated : undefined;

  function save() {
    if (focusUnusableEntry(frame.current?.querySelector('[data-entries]') ?? null)) {
      toast.warning(designerText('correctFirst'));
      return;
    }
    setSent(sdl);
    attempt(
      async () => {
        await write(SaveDeclarations, { declarations: [{ name, sdl, revision: start.revision }] });
        await Promise.all([reload(), viewer.reload()]);
        await onSaved?.(name);
        reset();
        toast.success(t('saved'));
      },
      () => void reload().catch(() => undefined),
    );
  }

  // Mistakes have their own place, and a conflict its notice.
  const { code, mistakes: refused } = errorDetails(error);
  const isExplained =
    sent !== sdl || (refused !== undefined && mistakes.length > 0) || (code === 'CONFLICT' && clash !== undefined);
  return (
    <div ref={frame} inert={pending} className="space-y-4 **:scroll-my-28">
      {clash !== undefined && (
        <Alert tone="warning" title={t('changedMeanwhile')}>
          <p>{t('merged')}</p>
          <Card className="mt-2">
            <DesignDiff before={clash} after={start.sdl} />
          </Card>
          {overwrites && <p className="font-medium">{t('overwritten')}</p>}
        </Alert>
      )}
      <Workbench {...{ sdl, elsewhere, mistakes }} savedSdl={isNew ? undefined : start.sdl} onChange={change}>
        {isDirty && !pending && <Misfits name={name} sdl={sdl} />}
        {Boolean(error) && !isExplained && <Alert>{messageOf(error)}</Alert>}
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="min-w-48 flex-1 text-muted">
            {t(clash !== undefined ? 'changedMeanwhile' : isDirty && !isNew ? 'unsaved' : 'goesToDraft')}
          </p>
          {undo && (
            <Button variant="ghost" icon="undo-2" onClick={undo}>
              {t('undo')}
            </Button>
          )}
          {isDirty && (
            <Button variant="ghost" onClick={() => change(start.sdl)}>
              {t('reset')}
            </Button>
          )}
          <Button variant="primary" loading={pending} disabled={!isDirty && !isNew} onClick={save}>
            {t(isNew ? 'create' : clash === undefined ? 'save' : 'saveOnTop')}
          </Button>
        </div>
      </Workbench>
      {isDirty && <LeaveGuard />}
    </div>
  );
}
