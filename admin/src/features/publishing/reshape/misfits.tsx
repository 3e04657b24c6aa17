import { skipToken, useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { recordPath, useCollection } from '../../../fields';
import { graphql } from '../../../generated';
import type { MisfitFragment } from '../../../generated/graphql';
import { Alert, useDebounced, type Tone } from '../../../ui';
import { useReshapeText } from './messages';

const MisfitsQuery = graphql(`
  query Misfits($name: String!, $sdl: String!) {
    checkDeclarations(declarations: [{ name: $name, sdl: $sdl }]) {
      misfits {
        ...Misfit
      }
      misfitCount
      overLimit {
        ...Misfit
      }
      overLimitCount
      notices
    }
  }

  fragment Misfit on ContentProblem {
    message
    collection
    rowId
  }
`);

const CHECK_DELAY = 600;

/** What saving this text would do to the stored rows and to shipped clients. It draws nothing when that is nothing. */
export function Misfits({ name, sdl }: { name: string; sdl: string }) {
  const t = useReshapeText();
  const settled = useDebounced(sdl, CHECK_DELAY);
  const isSettled = settled === sdl;
  const check = useQuery(MisfitsQuery, isSettled ? { variables: { name, sdl } } : skipToken).data?.checkDeclarations;
  if (!check || !isSettled) return null;
  const { misfits, misfitCount, overLimit, overLimitCount, notices } = check;
  // One thing at a time, since this stands between the fields and their Save button.
  if (misfitCount > 0) {
    const title = t('misfits', { count: misfitCount });
    return <Problems tone="danger" title={title} help={t('misfitsHelp')} problems={misfits} count={misfitCount} />;
  }
  return (
    <>
      {overLimitCount > 0 && (
        <Problems
          tone="warning"
          title={t('overLimit', { count: overLimitCount })}
          problems={overLimit}
          count={overLimitCount}
        />
      )}
      {notices.length > 0 && (
        <Alert tone="accent" title={t('forClients')}>
          <div tabIndex={0} className="max-h-18 space-y-1 overflow-y-auto">
            {notices.map((notice) => (
              <p key={notice}>{notice}</p>
            ))}
          </div>
        </Alert>
      )}
    </>
  );
}

interface ProblemsProps {
  tone: Tone;
  title: string;
  help?: string;
  problems: MisfitFragment[];
  count: number;
}

function Problems({ tone, title, help, problems, count }: ProblemsProps) {
  const t = useReshapeText();
  return (
    <Alert tone={tone} title={title}>
      <ul tabIndex={0} className="max-h-18 overflow-y-auto">
        {problems.map((problem, at) => (
          <Problem key={at} {...problem} />
        ))}
      </ul>
      <p className="empty:hidden">
        {[count > problems.length && t('andMore', { count: count - problems.length }), help].filter(Boolean).join(' ')}
      </p>
    </Alert>
  );
}

/** The row opens in another tab, so that the unsaved declaration stays. */
function Problem({ message, collection, rowId }: MisfitFragment) {
  const source = useCollection(collection ?? undefined);
  if (!source || !rowId) return <li>{message}</li>;
  return (
    <li>
      <Link to={recordPath(source, rowId)} target="_blank" className="underline">
        {message}
      </Link>
    </li>
  );
}
