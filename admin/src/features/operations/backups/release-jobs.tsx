import { Link } from 'react-router';
import { action, forecast, useShown } from '../../../console';
import { asList, useLocalize } from '../../../fields';

/** Its record is the hold. */
export const releaseHeldJobs = action('releaseHeldJobs', {
  help: ({ waiting }) =>
    asList(waiting).length > 0
      ? {
          en: 'Those that are due run at once. Some may have run, or been called off, after the backup was made: cancel those first.',
          zh: '已到期的任务会立即执行。有些任务可能在备份之后已经执行或被取消，请先取消它们。',
        }
      : { en: 'No job is waiting. Releasing lets new ones run.', zh: '没有等待中的任务。放行后，新任务才会执行。' },
  forecast: forecast({
    query: 'restoreHold',
    facts: ['waiting'],
    View: function Waiting({ answer }) {
      const localize = useLocalize();
      useShown('counts', Object.fromEntries(answer.waiting.map(({ en, count }) => [en, count])));
      return answer.waiting.map((work) => (
        <p key={work.en} className="flex justify-between gap-3">
          {work.path ? (
            <Link to={work.path} target="_blank" className="link">
              {localize(work)}
            </Link>
          ) : (
            localize(work)
          )}{' '}
          <span className="font-medium tabular-nums">{work.count}</span>
        </p>
      ));
    },
  }),
  done: { en: 'Jobs released', zh: '任务已放行' },
});
