import type { MouseEvent } from 'react';
import { Link } from 'react-router';
import { useRuleMessage } from '../../../../console';
import { describePath, recordPath, useCollection, useLocalize } from '../../../../fields';
import type { ReviewProblemFragment } from '../../../../generated/graphql';
import { Alert } from '../../../../ui';
import { changeAnchor } from '../changes/changed-row';
import { useReviewText } from './messages';

interface ProblemsProps {
  kind: 'errors' | 'warnings';
  problems: ReviewProblemFragment[];
  /** In place of the number of them. */
  title?: string;
  /** For a form, whose input a link would lose. */
  unlinked?: boolean;
}

export function Problems({ kind, problems, title, unlinked }: ProblemsProps) {
  const t = useReviewText();
  if (!problems.length) return null;
  return (
    <Alert tone={kind === 'errors' ? 'danger' : 'warning'} title={title ?? t(kind, { count: problems.length })}>
      <ul className="max-h-56 space-y-1 overflow-y-auto">
        {problems.map((problem, index) => (
          <Problem key={index} problem={problem} unlinked={unlinked} />
        ))}
      </ul>
    </Alert>
  );
}

export function Problem({ problem, unlinked }: { problem: ReviewProblemFragment; unlinked?: boolean }) {
  const source = useCollection(problem.collection ?? '');
  const localize = useLocalize();
  const ruleMessage = useRuleMessage();
  const { rowId, title, path, en, zh } = problem;
  if (!source || (unlinked && !en)) return <li>{problem.message}</li>;
  const place = [localize(source.label), title ?? rowId, path && describePath(source.fields, path, localize)];
  const name = place.filter(Boolean).join(' › ');

  /** A row whose change is not on this page is opened instead. */
  function showChange(event: MouseEvent) {
    const change = document.getElementById(changeAnchor(`${problem.collection}/${rowId}`));
    if (!change || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    change.scrollIntoView({ block: 'center' });
    change.focus({ preventScroll: true });
  }

  return (
    <li>
      {unlinked ? (
        <span className="mr-2 font-medium">{name}</span>
      ) : (
        <Link
          to={rowId ? recordPath(source, rowId) : source.path}
          onClick={showChange}
          className="mr-2 font-medium underline"
        >
          {name}
        </Link>
      )}
      {ruleMessage({ ...problem, message: en && zh ? localize({ en, zh }) : problem.message })}
    </li>
  );
}
