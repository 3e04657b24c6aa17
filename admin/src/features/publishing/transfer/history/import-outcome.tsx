import { useEffect, useRef } from 'react';
import type { PastImportFragment, UndoImportMutation } from '../../../../generated/graphql';
import { ButtonLink, Icon } from '../../../../ui';
import { useTransferText } from '../messages';
import { UndoButton } from './undo-button';

export interface Outcome {
  record: PastImportFragment;
  undone?: UndoImportMutation['undoImport'];
}

/** It takes the focus, since the button that led here has gone. */
export function ImportOutcome({ record, undone, onUndone }: Outcome & { onUndone: (outcome: Outcome) => void }) {
  const t = useTransferText();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.focus();
    panel.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <div
      ref={panel}
      role="status"
      tabIndex={-1}
      className="flex flex-wrap items-center gap-3 rounded-lg border bg-surface p-4 outline-none"
    >
      <Icon name={undone ? 'undo-2' : 'circle-check'} className="size-5 text-success" />
      <div className="min-w-48 flex-1">
        <p className="font-semibold wrap-anywhere">{t(undone ? 'undoneTitle' : 'imported', record)}</p>
        <p className="text-muted">
          {undone ? t('reverted', { count: undone.reverted }) : t('importedHelp', record)}{' '}
          {undone && undone.kept > 0 && t('kept', { count: undone.kept })}
        </p>
      </div>
      {!undone && <UndoButton record={record} onUndone={onUndone} />}
      <ButtonLink to="/review" variant={undone ? 'secondary' : 'primary'}>
        {t('review')}
      </ButtonLink>
    </div>
  );
}
