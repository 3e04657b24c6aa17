import { skipToken, useQuery } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { LeaveGuard, Loading, useAttempt, useErrorMessage, useViewer, useWrite } from '../../../../console';
import type { ProposalFragment, SheetInput } from '../../../../generated/graphql';
import { Alert, Button, Card } from '../../../../ui';
import { FieldList } from '../designer/field-list';
import { focusUnusableEntry, useMistakes } from '../designer/mistakes';
import { TableSettings } from '../designer/table-settings';
import { DeclarationsQuery, ProposeTables, SaveDeclarations } from '../documents';
import { retarget } from '../sdl/edit-table';
import { declarationNameFor } from '../sdl/names';
import { designOf, pluralOf } from '../sdl/read';
import { applySplices } from '../sdl/splice';
import { relabelledColumns } from './columns';
import { useProposalText } from './messages';
import { ProposalEditor, type Draft } from './proposal-editor';

interface NewTablesProps {
  fileId: string;
  encoding?: string | null;
  sheets: { name: string; notes: string[] }[];
  /** Whether `onCreated` goes on to import the rows. */
  imports: boolean;
  onCreated: (sheets: SheetInput[]) => Promise<void>;
}

const tableOf = (sdl: string) => designOf(sdl)?.types[0];
const typeNameOf = (sdl: string) => tableOf(sdl)?.name.value ?? '';

function withTypeRenamed(sdl: string, from: string, to: string): string {
  const design = designOf(sdl);
  return design && from !== to ? applySplices(sdl, retarget(design, from, to)) : sdl;
}

/** Proposes a table for each sheet, and declares them together once their columns are confirmed. */
export default function NewTables({ fileId, encoding, sheets, imports, onCreated }: NewTablesProps) {
  const t = useProposalText();
  const messageOf = useErrorMessage();
  const write = useWrite();
  const viewer = useViewer();
  const frame = useRef<HTMLDivElement>(null);
  const { pending, error, attempt } = useAttempt();
  const variables = { fileId, encoding, sheets: sheets.map(({ name }) => name) };
  // Once the tables exist, the same sheets would be proposed under other names.
  const query = useQuery(ProposeTables, pending ? skipToken : { variables });
  const listed = useQuery(DeclarationsQuery, pending ? skipToken : {});
  const existing = (listed.data ?? listed.previousData)?.declarations;
  const proposals = (query.data ?? query.previousData)?.proposeTables;
  const [edited, setEdited] = useState<ReadonlyMap<string, Draft>>(new Map());
  const [sent, setSent] = useState<typeof edited>();

  const asked = proposals?.filter(({ sheet }) => sheets.some(({ name }) => name === sheet)) ?? [];
  const declarations: { name: string; sdl: string; revision: number }[] = [];
  const tables = asked.map((proposal) => {
    const own = edited.get(proposal.sheet) ?? proposal;
    // A reference follows the table that was renamed beside it.
    const follow = (sdl: string, other: ProposalFragment) =>
      withTypeRenamed(sdl, other.type, typeNameOf(edited.get(other.sheet)?.sdl ?? other.sdl));
    const draft = own === proposal ? { ...own, sdl: asked.reduce(follow, own.sdl) } : own;
    const name = declarationNameFor(designOf(draft.sdl), [...(existing ?? []), ...declarations]);
    declarations.push({ name, sdl: draft.sdl, revision: 0 });
    return { proposal, draft, name };
  });
  const mistakes = useMistakes(pending || !existing ? [] : declarations);

  function change(sheet: string, before: Draft, edit: (draft: Draft) => Draft | undefined) {
    setEdited((current) => {
      const own = current.get(sheet) ?? before;
      const next = edit(own);
      const [from, to] = [
        typeNameOf(own.sdl),
        next ? typeNameOf(next.sdl) : asked.find((each) => each.sheet === sheet)?.type,
      ];
      const others = [...current].filter(([other]) => other !== sheet);
      const followed = others.map(
        ([other, draft]) => [other, { ...draft, sdl: withTypeRenamed(draft.sdl, from, to ?? from) }] as const,
      );
      return new Map([...followed, ...(next ? [[sheet, next] as const] : [])]);
    });
  }

  function create() {
    if (focusUnusableEntry(frame.current)) return;
    setSent(edited);
    attempt(async () => {
      await write(SaveDeclarations, { declarations });
      await viewer.reload();
      await onCreated(
        tables.map(({ proposal, draft }) => {
          const table = tableOf(draft.sdl);
          return { name: proposal.sheet, collection: table && pluralOf(table), columns: relabelledColumns(draft) };
        }),
      );
    });
  }

  const failure = query.error ?? listed.error;
  if (tables.length === 0 || !existing || (failure && !pending))
    return (
      <Card flush>
        <Loading error={failure} onRetry={() => Promise.all([query.refetch(), listed.refetch()])} />
      </Card>
    );
  const count = tables.length;
  return (
    <div ref={frame} inert={pending} className="space-y-4">
      <div className="pt-1">
        <h2 className="text-base font-semibold">{t('title', { count })}</h2>
        <p className="text-muted">{t('hint')}</p>
      </div>
      {tables.map(({ proposal, draft, name }) => {
        const others = tables.filter((other) => other.proposal !== proposal).map((other) => other.draft.sdl);
        return (
          <Card
            key={proposal.sheet}
            flush
            title={t('sheet', { name: proposal.sheet })}
            actions={
              edited.has(proposal.sheet) && (
                <Button
                  size="sm"
                  variant="ghost"
                  icon="rotate-ccw"
                  onClick={() => change(proposal.sheet, draft, () => undefined)}
                >
                  {t('startOver')}
                </Button>
              )
            }
          >
            <ProposalEditor
              draft={draft}
              notes={[...(sheets.find((sheet) => sheet.name === proposal.sheet)?.notes ?? []), ...proposal.notes]}
              elsewhere={[...existing.map(({ sdl }) => sdl), ...others].join('\n')}
              companions={others.flatMap((sdl) => designOf(sdl) ?? [])}
              mistakes={mistakes.filter((mistake) => (mistake.name ?? name) === name)}
              onChange={(edit) => change(proposal.sheet, draft, edit)}
            >
              {(type) => (
                <>
                  <TableSettings type={type} />
                  <FieldList type={type} />
                </>
              )}
            </ProposalEditor>
          </Card>
        );
      })}
      <div className="sticky bottom-4 z-10 space-y-3 rounded-lg border bg-raised px-4 py-3 shadow-popup">
        {Boolean(error) && sent === edited && <Alert>{messageOf(error)}</Alert>}
        <div className="flex flex-wrap items-center justify-end gap-3">
          <p className="min-w-48 flex-1 text-muted">{t('ready')}</p>
          <Button variant="primary" loading={pending} disabled={query.loading} onClick={create}>
            {t(imports ? 'create' : 'createOnly', { count })}
          </Button>
        </div>
      </div>
      {edited.size > 0 && <LeaveGuard />}
    </div>
  );
}
