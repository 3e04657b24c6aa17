import { skipToken, useQuery } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { Loading, useAttempt, useCan, useErrorMessage, useViewer, useWrite } from '../../../../console';
import { useCollection, useLocalize } from '../../../../fields';
import type { ColumnInput, DeclarationTextFragment, ProposeFieldQueryVariables } from '../../../../generated/graphql';
import { Alert, Button, Card, Dialog, DialogActions, toast } from '../../../../ui';
import { FieldList } from '../designer/field-list';
import { focusUnusableEntry } from '../designer/mistakes';
import { DeclarationsQuery, ProposeField, SaveDeclarations } from '../documents';
import { DECLARE } from '../paths';
import { absorb } from '../sdl/edit-table';
import { freeName } from '../sdl/names';
import { designOf, nameOf } from '../sdl/read';
import { applySplices } from '../sdl/splice';
import { relabelledColumns } from './columns';
import { useProposalText } from './messages';
import { ProposalEditor, type Draft } from './proposal-editor';

interface AddFieldDialogProps extends ProposeFieldQueryVariables {
  collection: string;
  onAdded: (columns: ColumnInput[]) => void;
  onClose: () => void;
}

/** The table's own declaration with the field in it. A built-in table gets it by an `extend type`. */
function withField(all: DeclarationTextFragment[], collection: string, typeName: string, sdl: string) {
  const own = all.filter(({ isFile, draftState }) => !isFile && draftState !== 'REMOVED');
  const holder =
    own.find(({ tables }) => tables.includes(collection)) ??
    own.find((each) => designOf(each.sdl)?.types.some((type) => nameOf(type) === typeName));
  const [design, addition] = [holder?.sdl, sdl].map(designOf);
  if (holder && design && addition)
    return { name: holder.name, revision: holder.revision, sdl: applySplices(holder.sdl, absorb(design, addition)) };
  return { name: freeName(collection, (wanted) => all.some(({ name }) => name === wanted)), revision: 0, sdl };
}

export default function AddFieldDialog({ onAdded, onClose, ...variables }: AddFieldDialogProps) {
  const t = useProposalText();
  const localize = useLocalize();
  const messageOf = useErrorMessage();
  const write = useWrite();
  const viewer = useViewer();
  const mayDeclare = useCan()(DECLARE);
  const frame = useRef<HTMLDivElement>(null);
  const { collection, column } = variables;
  const source = useCollection(collection);
  const table = source ? localize(source.label) : collection;
  const declarations = useQuery(DeclarationsQuery);
  const { pending, error, attempt } = useAttempt();
  const [draft, setDraft] = useState<Draft & { type: string; notes: string[] }>();
  const query = useQuery(ProposeField, draft ? skipToken : { variables });
  if (!draft && query.data) setDraft(query.data.proposeField);
  const all = declarations.data?.declarations;
  const file = all?.find(({ isFile, tables }) => isFile && tables.includes(collection))?.name;
  const isOffered = mayDeclare && !file;

  function add() {
    if (!all || !draft || focusUnusableEntry(frame.current)) return;
    attempt(async () => {
      await write(SaveDeclarations, { declarations: [withField(all, collection, draft.type, draft.sdl)] });
      await viewer.reload();
      toast.success(t('added'));
      onAdded(relabelledColumns(draft));
    });
  }

  return (
    <Dialog
      wide
      title={t('addTitle', { column, table })}
      description={all && isOffered && t('addHint')}
      onClose={onClose}
    >
      {!(all && draft) && (
        <Loading
          error={query.error ?? declarations.error}
          onRetry={() => Promise.all([query.refetch(), declarations.refetch()])}
        />
      )}
      {all && draft && !isOffered && <Alert tone="neutral">{file ? t('isFile', { table, file }) : t('mayNot')}</Alert>}
      {draft && file && (
        <pre className="rounded-md border bg-subtle p-3 text-xs whitespace-pre-wrap select-all">{draft.sdl}</pre>
      )}
      {all && draft && isOffered && (
        <div ref={frame} inert={pending}>
          <Card flush>
            <ProposalEditor
              draft={draft}
              notes={draft.notes}
              elsewhere={all.map(({ sdl }) => sdl).join('\n')}
              mistakes={[]}
              onChange={(edit) => setDraft((current) => current && { ...current, ...edit(current) })}
            >
              {(type) => <FieldList type={type} />}
            </ProposalEditor>
          </Card>
        </div>
      )}
      {Boolean(error) && <Alert>{messageOf(error)}</Alert>}
      <DialogActions onCancel={onClose}>
        {isOffered && (
          <Button variant="primary" loading={pending} disabled={!(all && draft)} onClick={add}>
            {t('add')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
