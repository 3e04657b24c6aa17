import { skipToken, useQuery } from '@apollo/client/react';
import { errorDetails, useRuleMessage, type Types } from '../../../../console';
import { documentOf, selectionOf, useCatalog, type FieldErrors, type Row } from '../../../../fields';
import { useDebounced } from '../../../../ui';

type OutlookQuery = `campaign${'' | 'Arm' | 'Update' | 'Publish' | 'Approval'}Outlook`;
type Answer = Types['CampaignOutlook'] & Partial<Types['CampaignStartOutlook']>;

export interface Outlook {
  answer?: Answer;
  /** What is wrong with the input, by field. */
  fieldErrors: FieldErrors;
  /** Any other reason for having no answer. */
  error?: unknown;
  isStale: boolean;
}

const NOTHING = { kind: 'query', name: 'nothing', argumentTypes: {} } as const;

/** Asks what a step would find, as its form is filled in. Nothing is asked without variables. */
export function useOutlook(name: OutlookQuery, variables: Row | undefined): Outlook {
  const source = useCatalog().sourceOf(name);
  const ruleMessage = useRuleMessage();
  const typed = variables && JSON.stringify(variables);
  const settled = useDebounced(typed);
  const { data, previousData, error } = useQuery(
    documentOf<Answer>(source?.detail ?? NOTHING, selectionOf(source?.fields ?? [])),
    source && settled ? { variables: JSON.parse(settled) as Row } : skipToken,
  );
  const problems = typed === settled ? (errorDetails(error).fields ?? []) : [];
  return {
    answer: error || !typed ? undefined : (data ?? previousData)?.result,
    fieldErrors: Object.fromEntries(problems.map((each) => [each.path.replace(/^input\./, ''), ruleMessage(each)])),
    error: errorDetails(error).fields ? undefined : error,
    isStale: typed !== settled || !data,
  };
}
