import { action, errorDetails } from '../../../../console';
import type { ReviewProblemFragment } from '../../../../generated/graphql';
import { Problems } from '../review/problems';

function refusal(error: unknown) {
  const problems = errorDetails(error).problems as ReviewProblemFragment[] | undefined;
  return problems && <Problems kind="errors" problems={problems} />;
}

/** The review behind these dialogs cannot know the time, so what is wrong with it is listed in them. */
export const timedActions = (['scheduleChanges', 'sendToTesters', 'rescheduleChangeSet'] as const).map((mutation) =>
  action(mutation, { refusal }),
);
