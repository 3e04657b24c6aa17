import { writeJson } from '../../../../../common/long-numbers';
import { asList, asRow, asText } from '../../../fields';
import type { StartUpPreviewQuery } from '../../../generated/graphql';
import { Alert, Button, Card, CopyButton, download, Time } from '../../../ui';
import { JsonTree } from './json-tree';
import { useText } from './messages';
import { OverlaidRows } from './overlaid-rows';
import { Standings } from './standings';

export function PreviewResult({ preview }: { preview: StartUpPreviewQuery['startUpPreview'] }) {
  const t = useText();
  const { query, at, unpublished, changeSetNotes, withheld } = preview;
  const response = asRow(preview.response);
  const [refusal] = asList(response.errors).map(asRow);
  const save = () => download('start-up.json', [writeJson(response, 2)], 'application/json');
  const notes = [
    unpublished && t('unpublished'),
    changeSetNotes.length > 0 && t('includes', { notes: changeSetNotes.map((note) => `“${note}”`).join(', ') }),
    withheld.length > 0 && t('withheld', { fields: withheld.join(', ') }),
  ].filter((note) => note !== false);
  return (
    <>
      {refusal && (
        <Alert tone="warning" title={t('refused', { code: asText(asRow(refusal.extensions).code) })}>
          {asText(refusal.message)}
        </Alert>
      )}
      {preview.standings.length > 0 && (
        <Card flush title={t('overlays')}>
          <p className="border-b px-4 py-2 text-muted">{t('overlaysHelp')}</p>
          <Standings standings={preview.standings} />
        </Card>
      )}
      <OverlaidRows rows={preview.overlaidRows} total={preview.overlaidRowCount} />
      <Card
        title={t('response')}
        actions={
          <Button size="sm" icon="download" onClick={save}>
            {t('download')}
          </Button>
        }
      >
        <div className="mb-3 space-y-1 border-b pb-3">
          <Time value={at} />
          {notes.map((note) => (
            <p key={note} className="text-muted">
              {note}
            </p>
          ))}
        </div>
        <div className="font-mono text-xs leading-6">
          {Object.entries({ ...asRow(response.data), ...(refusal && { errors: response.errors }) }).map(
            ([name, value]) => (
              <JsonTree key={name} name={name} value={value} depth={1} />
            ),
          )}
        </div>
      </Card>
      <Card title={t('request')} actions={<CopyButton text={query} />}>
        <pre className="text-xs leading-5 whitespace-pre-wrap">{query}</pre>
      </Card>
    </>
  );
}
