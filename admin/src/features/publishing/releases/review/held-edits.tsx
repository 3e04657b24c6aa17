import { useQuery } from '@apollo/client/react';
import { FieldDiff, Pager, useAttempt, useCan, useErrorMessage, usePaging, useWrite } from '../../../../console';
import { graphql } from '../../../../generated';
import type { HeldEditFragment } from '../../../../generated/graphql';
import { Alert, Button, Card, defineMessages } from '../../../../ui';
import { useCollectionLabel } from '../changes/collection-name';

const HeldEditsQuery = graphql(`
  query HeldEdits($first: Int!, $after: String) {
    heldEdits(first: $first, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...HeldEdit
      }
    }
  }

  fragment HeldEdit on HeldEdit {
    id
    version
    revision
    change {
      ...ChangedRow
    }
  }
`);

const Settle = graphql(`
  mutation SettleHeldEdits($edits: [HeldEditInput!]!, $putBack: Boolean!, $requestId: ID!) {
    settleHeldEdits(edits: $edits, putBack: $putBack, requestId: $requestId) {
      count
    }
  }
`);

const useText = defineMessages(
  'heldEdits',
  {
    title_one: '{{count, number}} edit waits for a decision',
    title_other: '{{count, number}} edits wait for a decision',
    help: 'These would undo something newer, so they are out of the draft and no release includes them.',
    removedBy: 'Release {{version}} removed this row',
    changedBy: 'Release {{version}} changed the same part',
    withdrawn: 'From a change set that did not go live',
    putBack: 'Put back in the draft',
    drop: 'Drop',
    putBackAll: 'Put these back',
    dropAll: 'Drop these',
  },
  {
    title: '{{count, number}} 项修改等待决定',
    help: '这些修改会覆盖较新的内容，因此已移出草稿，不会被发布。',
    removedBy: '版本 {{version}} 删除了此行',
    changedBy: '版本 {{version}} 修改了同一处',
    withdrawn: '来自未上线的变更集',
    putBack: '放回草稿',
    drop: '放弃',
    putBackAll: '全部放回',
    dropAll: '全部放弃',
  },
);

export function HeldEdits() {
  const t = useText();
  const can = useCan();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const paging = usePaging();
  const { pending, error, attempt } = useAttempt();
  const { data, loading, refetch } = useQuery(HeldEditsQuery, { variables: paging.variables });
  const page = data?.heldEdits;
  if (!page?.totalCount) return null;

  function buttonsFor(shown: HeldEditFragment[], suffix: '' | 'All') {
    const edits = shown.map(({ id, revision }) => ({ id, revision }));
    async function settle(putBack: boolean) {
      await write(Settle, { edits, putBack });
      paging.reset();
    }
    return (
      can('content.write') && (
        <div className="flex flex-wrap gap-2">
          {(['putBack', 'drop'] as const).map((choice) => (
            <Button
              key={choice}
              size="sm"
              disabled={pending}
              onClick={() =>
                attempt(
                  () => settle(choice === 'putBack'),
                  () => void refetch().catch(() => undefined),
                )
              }
            >
              {t(`${choice}${suffix}`)}
            </Button>
          ))}
        </div>
      )
    );
  }

  return (
    <Card
      flush
      title={t('title', { count: page.totalCount })}
      actions={page.nodes.length > 1 && buttonsFor(page.nodes, 'All')}
    >
      <div className="space-y-3 px-4 pt-3">
        <p className="text-muted">{t('help')}</p>
        {Boolean(error) && <Alert>{messageOf(error)}</Alert>}
      </div>
      <div className="divide-y">
        {page.nodes.map((edit) => (
          <article key={edit.id} aria-label={edit.change.title} className="space-y-2 px-4 py-3">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <Heading edit={edit} />
              {buttonsFor([edit], '')}
            </div>
            <FieldDiff collection={edit.change.collection} changes={edit.change.fields} />
          </article>
        ))}
      </div>
      <Pager paging={paging} page={page} busy={loading} />
    </Card>
  );
}

function Heading({ edit: { version, change } }: { edit: HeldEditFragment }) {
  const t = useText();
  const collection = useCollectionLabel(change.collection);
  const cause = change.kind === 'ADDED' ? 'removedBy' : 'changedBy';
  return (
    <div className="min-w-0">
      <h3 className="font-medium wrap-anywhere">
        {collection} › {change.title}
      </h3>
      <p className="text-xs text-muted">{version ? t(cause, { version }) : t('withdrawn')}</p>
    </div>
  );
}
