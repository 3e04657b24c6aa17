import { useQuery } from '@apollo/client/react';
import { Loading, NotFound, SchemaForm, useWrite } from '../../../console';
import { documentOf, subselectionOf, useCatalog, type Action, type Row } from '../../../fields';
import { defineMessages, Page, toast } from '../../../ui';

const useText = defineMessages(
  'teamPolicy',
  {
    title: 'Team policy',
    description:
      'These rules take effect when you save. They are not part of a release, so a rollback leaves them alone.',
    saved: 'Policy saved',
  },
  {
    title: '团队策略',
    description: '这些规则保存后立即生效。它们不属于任何版本，回滚不会影响它们。',
    saved: '策略已保存',
  },
);

export default function TeamPolicyPage() {
  const { describe } = useCatalog();
  const read = describe('query', 'teamPolicy');
  const update = describe('mutation', 'updateTeamPolicy');
  return read && update ? <PolicyForm read={read} update={update} /> : <NotFound />;
}

function PolicyForm({ read, update }: { read: Action; update: Action }) {
  const t = useText();
  const write = useWrite();
  const { data, previousData, error, refetch } = useQuery(documentOf<Row>(read.operation, subselectionOf(read.result)));
  const policy = (data ?? previousData)?.result;
  // Every field of a partial update is optional; the policy's own type says which must keep a value.
  const isRequired = (name: string) =>
    read.result.fields?.some((field) => field.name === name && field.required) ?? false;
  const fields = (update.arguments.find(({ name }) => name === 'input')?.fields ?? []).map((field) => ({
    ...field,
    required: isRequired(field.name),
  }));

  async function save(input: Row) {
    await write(update.operation, { input }, '{ __typename }');
    await refetch();
    toast.success(t('saved'));
  }

  return (
    <Page narrow title={t('title')} description={t('description')}>
      {policy ? (
        <SchemaForm fields={fields} record={policy} onSave={save} />
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
    </Page>
  );
}
