import { skipToken, useQuery } from '@apollo/client/react';
import clsx from 'clsx';
import { FieldValue, referenceTo, type FieldErrors } from '../../../fields';
import type { SegmentEstimateQueryVariables as Asked } from '../../../generated/graphql';
import { useDebounced } from '../../../ui';
import { EstimateQuery, type Condition, type Trait } from './documents';
import { useSegmentText } from './messages';
import { useSizeWords } from './size';

const PAUSE = 400;

/** Asks once typing pauses. A figure for only some of the conditions would mislead, so there is none until all are sound. */
export function useEstimate(match: unknown, conditions: Condition[], traits: Trait[]) {
  const lacksSubject = ({ trait, of }: Condition) =>
    !of && traits.find(({ id }) => id === trait)?.of?.isOptional === false;
  const isFinished = conditions.length > 0 && conditions.every((each) => each.value.trim() && !lacksSubject(each));
  const parts = conditions.map(({ trait, of, operator, value }) => ({ trait, of, operator, value }));
  const typed = isFinished ? JSON.stringify({ match, conditions: parts }) : 'null';
  const asked = useDebounced(typed, PAUSE);
  const answer = useQuery(EstimateQuery, asked === 'null' ? skipToken : { variables: JSON.parse(asked) as Asked });
  const current = asked === typed ? answer.data?.segmentEstimate : undefined;
  const last = (answer.data ?? answer.previousData)?.segmentEstimate;
  const errors: FieldErrors = Object.fromEntries(current?.problems.map(({ path, message }) => [path, message]) ?? []);
  return {
    errors,
    failure: asked === typed ? answer.error : undefined,
    estimate: isFinished && last?.problems.length === 0 ? last : undefined,
    isWaiting: isFinished && !current,
  };
}

export function Estimate({ estimate, failure, isWaiting }: ReturnType<typeof useEstimate>) {
  const t = useSegmentText();
  const wordsOf = useSizeWords();
  const words = estimate && !failure && wordsOf(estimate);
  return (
    <section aria-label={t('size')} aria-busy={isWaiting} className="rounded-lg border bg-subtle px-4 py-3">
      <p role="status" className={clsx('text-muted', isWaiting && words && 'animate-pulse')}>
        {words ? (
          <>
            <span className="mr-2 text-lg font-semibold text-ink tabular-nums">{words.headline}</span> {words.share}
            <span className="block text-xs">{words.basis}</span>
          </>
        ) : (
          (failure?.message ?? t(isWaiting ? 'counting' : 'unfinished'))
        )}
      </p>
      {words && Boolean(estimate.memberIds?.length) && (
        <div className="mt-2 flex flex-wrap gap-x-4 gap-y-1 border-t pt-2">
          <span className="text-muted">{t('members')}</span>
          {estimate.memberIds?.map((id) => (
            <FieldValue key={id} field={referenceTo('Account')} value={id} compact />
          ))}
        </div>
      )}
    </section>
  );
}
