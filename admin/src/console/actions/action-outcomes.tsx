import { titleOf, useLocalize, type Row, type Source } from '../../fields';
import { Alert, CopyButton, Progress } from '../../ui';
import { useErrorMessage } from '../errors';
import { useConsoleText } from '../messages';
import { ChangedFacts } from './changed-facts';
import type { Outcome } from './use-action-run';

/** The progress of a bulk action, its failures, and any secrets that came back. */
export function ActionOutcomes({ source, outcomes, total }: { source?: Source; outcomes: Outcome[]; total: number }) {
  const t = useConsoleText();
  const localize = useLocalize();
  const messageOf = useErrorMessage();
  const nameOf = (record: Row) => source && titleOf(source, record);
  const failures = outcomes.filter(({ error, change }) => error && !change);
  const secrets = outcomes.flatMap(({ record, secrets }) => secrets.map((secret) => ({ ...secret, record })));
  const progress = t('progress', { done: outcomes.filter(({ error }) => !error).length, total });
  return (
    <>
      {total > 1 && outcomes.length > 0 && <Progress label={progress} value={outcomes.length} max={total} />}
      {failures.length > 0 && (
        <Alert>
          {failures.map(({ record = {}, error }, at) => (
            <p key={at}>
              {nameOf(record)}: {messageOf(error)}
            </p>
          ))}
        </Alert>
      )}
      {total > 1 &&
        outcomes.map(
          ({ record = {}, change }, at) =>
            change && <ChangedFacts key={at} source={source} change={change} name={nameOf(record)} />,
        )}
      {secrets.length > 0 && <Alert tone="warning">{t('secretHint')}</Alert>}
      {secrets.map(({ field, value, record }, at) => (
        <div key={at}>
          <p className="mb-1.5 font-medium">
            {localize(field.label)}
            {total > 1 && record && ` · ${nameOf(record)}`}
          </p>
          <div className="flex items-center gap-2 rounded-md border bg-subtle py-1 pr-1 pl-3">
            <code className="flex-1 whitespace-pre-wrap wrap-anywhere select-all">{value}</code>
            <CopyButton text={value} />
          </div>
        </div>
      ))}
    </>
  );
}
