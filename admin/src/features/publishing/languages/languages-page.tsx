import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import {
  errorDetails,
  Loading,
  useAttempt,
  useCan,
  useErrorMessage,
  useLanguageName,
  useWrite,
} from '../../../console';
import { graphql } from '../../../generated';
import { Alert, Button, Page, toast } from '../../../ui';
import { AddLanguage } from './add-language';
import { LanguageTable } from './language-table';
import { useText } from './messages';
import { Untranslated } from './untranslated';

const GameLanguages = graphql(`
  query GameLanguages {
    gameLanguages {
      chosen {
        tag
        untranslatedCount
      }
      others
      textCount
      file
      revision
    }
  }
`);

const ChooseLanguages = graphql(`
  mutation ChooseLanguages($tags: [String!]!, $revision: Int!, $requestId: ID!) {
    chooseLanguages(tags: $tags, revision: $revision, requestId: $requestId)
  }
`);

export function LanguagesPage() {
  const t = useText();
  const can = useCan();
  const write = useWrite();
  const nameOf = useLanguageName();
  const errorMessage = useErrorMessage();
  const change = useAttempt();
  const [params, setParams] = useSearchParams();
  const [isAdding, setAdding] = useState(false);
  const { data, previousData, error, refetch } = useQuery(GameLanguages);
  const languages = (data ?? previousData)?.gameLanguages;
  if (!languages)
    return (
      <Page narrow title={t('title')}>
        <Loading error={error} onRetry={refetch} />
      </Page>
    );

  const { chosen, others, textCount, file, revision } = languages;
  const tags = chosen.map(({ tag }) => tag);
  const shown =
    chosen.find(({ tag }) => tag === params.get('language')) ??
    chosen.find((each) => each.untranslatedCount > 0) ??
    chosen[0];
  const mayChange = can('content.declare') && !file;
  async function choose(next: string[]) {
    await write(ChooseLanguages, { tags: next, revision });
    await refetch();
  }
  const without = (tag: string) => tags.filter((each) => each !== tag);
  const remove = (tag: string) => choose(without(tag)).then(() => toast.success(t('removed', { name: nameOf(tag) })));

  return (
    <Page
      narrow
      title={t('title')}
      description={t('about')}
      actions={
        mayChange && (
          <Button variant="primary" icon="plus" onClick={() => setAdding(true)}>
            {t('add')}
          </Button>
        )
      }
    >
      {file && <Alert tone="neutral">{t('inFile', { file })}</Alert>}
      {Boolean(change.error) && (
        <Alert>{errorDetails(change.error).code === 'CONFLICT' ? t('changed') : errorMessage(change.error)}</Alert>
      )}
      <LanguageTable
        chosen={chosen}
        textCount={textCount}
        busy={change.pending}
        onMakeMain={mayChange ? (tag) => change.attempt(() => choose([tag, ...without(tag)])) : undefined}
        onRemove={mayChange ? (tag) => change.attempt(() => remove(tag)) : undefined}
      />
      {shown && (
        <Untranslated
          key={shown.tag}
          tags={tags}
          tag={shown.tag}
          onChoose={(language) => setParams({ language }, { replace: true })}
        />
      )}
      {isAdding && (
        <AddLanguage
          chosen={tags}
          declared={others}
          onAdd={(tag) => choose([...tags, tag])}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
