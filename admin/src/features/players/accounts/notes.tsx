import { ActionButtons, PagedCard } from '../../../console';
import { useCatalog, useSourceOfType } from '../../../fields';
import { graphql } from '../../../generated';
import { Time } from '../../../ui';
import { usePlayerText } from './messages';
import { NoteComposer } from './note-composer';

const NotesQuery = graphql(`
  query PlayerNotes($accountId: ID!, $after: String) {
    page: staffNotes(accountId: $accountId, first: 5, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        text
        authorName
        createdAt
      }
    }
  }
`);

export function Notes({ accountId }: { accountId: string }) {
  const t = usePlayerText();
  const source = useSourceOfType('StaffNote');
  const add = useCatalog().describe('mutation', 'addStaffNote');
  return (
    <PagedCard
      title={t('notes')}
      query={NotesQuery}
      variables={{ accountId }}
      lead={add && <NoteComposer action={add} accountId={accountId} />}
      empty={!add && <p className="p-4 text-muted">{t('noNotes')}</p>}
    >
      {(notes) => (
        <ul className="divide-y not-first:border-t">
          {notes.map((note) => (
            <li key={note.id} className="flex items-start gap-2 px-4 py-2.5">
              <div className="min-w-0 flex-1">
                <p className="whitespace-pre-wrap wrap-anywhere">{note.text}</p>
                <p className="mt-0.5 text-xs text-muted">
                  {note.authorName} · <Time value={note.createdAt} compact />
                </p>
              </div>
              {source && <ActionButtons source={{ ...source, titleField: 'authorName' }} record={note} shown={0} />}
            </li>
          ))}
        </ul>
      )}
    </PagedCard>
  );
}
