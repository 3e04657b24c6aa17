import { useRuleMessage } from '../../../../console';
import { describePath, useLocalize, type Source } from '../../../../fields';
import type { Problem } from '../model/types';

export function useProblemText({ fields }: Source) {
  const localize = useLocalize();
  const ruleMessage = useRuleMessage();
  return (problem: Problem) =>
    `${describePath(fields, problem.path, localize)}: ${ruleMessage({ ...problem, message: problem.detail })}`;
}
