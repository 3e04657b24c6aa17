import { useQuery } from '@apollo/client/react';
import { useState, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router';
import { errorDetails, Loading, useRuleMessage, useSubmission } from '../../../console';
import { asText, FieldGrid, Unparsed, useCatalog, type Row } from '../../../fields';
import { graphql } from '../../../generated';
import { Button, Card, Page } from '../../../ui';
import { ContentChoice, contentVariables } from './content-choice';
import { useText } from './messages';
import { PreviewResult } from './preview-result';

const PreviewQuery = graphql(`
  query StartUpPreview(
    $draft: Boolean
    $version: Int
    $changeSetId: ID
    $player: String
    $at: DateTime
    $language: String
    $platform: String
    $clientVersion: String
  ) {
    startUpPreview(
      draft: $draft
      version: $version
      changeSetId: $changeSetId
      player: $player
      at: $at
      language: $language
      platform: $platform
      clientVersion: $clientVersion
    ) {
      query
      response
      at
      unpublished
      changeSetNotes
      withheld
      standings {
        ...Standing
      }
      overlaidRowCount
      overlaidRows {
        ...RowUnderOverlays
      }
    }
  }
`);

const TYPED = ['player', 'at', 'language', 'platform', 'clientVersion'];

export default function PreviewPage() {
  const t = useText();
  const ruleMessage = useRuleMessage();
  const [params, setParams] = useSearchParams();
  const content = params.get('content') ?? '';
  const asked = Object.fromEntries([...params].filter(([name]) => TYPED.includes(name)));
  const [values, setValues] = useState<Row>(asked);
  const { data, error, loading, refetch } = useQuery(PreviewQuery, {
    variables: { ...asked, ...contentVariables(content) },
  });

  const fields =
    useCatalog()
      .describe('query', 'startUpPreview')
      ?.arguments.filter(({ name }) => TYPED.includes(name)) ?? [];
  const typed = useSubmission(fields);
  const errors = Object.fromEntries(
    (errorDetails(error).fields ?? []).map((problem) => [problem.path, ruleMessage(problem)]),
  );

  function ask(choice: string, chosen: Row) {
    const given = Object.entries({ ...chosen, content: choice }).map(([name, value]) => [name, asText(value)]);
    const next = new URLSearchParams(given.filter(([, text]) => text));
    if (next.toString() === params.toString()) refetch().catch(() => undefined);
    else setParams(next);
  }

  function submit(event: SyntheticEvent<HTMLElement>) {
    void typed.submit(event, values, () => Promise.resolve().then(() => ask(content, values)));
  }

  return (
    <Page title={t('title')} description={t('description')}>
      <div className="grid items-start gap-5 lg:grid-cols-[19rem_minmax(0,1fr)]">
        <Card className="lg:sticky lg:top-16">
          <form noValidate onSubmit={submit} className="space-y-4">
            <ContentChoice
              value={content}
              onChange={(choice) => ask(choice, values.at instanceof Unparsed ? asked : values)}
            />
            <FieldGrid
              fields={fields}
              values={values}
              errors={{ ...errors, ...typed.errors }}
              onChange={(patch) => {
                setValues({ ...values, ...patch });
                typed.clear(patch);
              }}
            />
            <Button type="submit" variant="primary" icon="eye" className="w-full" loading={loading}>
              {t('show')}
            </Button>
          </form>
        </Card>
        <div className="min-w-0 space-y-4">
          {data ? (
            <PreviewResult preview={data.startUpPreview} />
          ) : (
            <Card flush>
              <Loading error={error} onRetry={refetch} />
            </Card>
          )}
        </div>
      </div>
    </Page>
  );
}
