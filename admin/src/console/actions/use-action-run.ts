import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { asRow, asText, fieldsNamed, selectionOf, type Action, type Field, type Row } from '../../fields';
import { errorDetails } from '../errors';
import { createWrite, type Write } from '../write/use-write';
import { actionVariables } from './action-input';
import type { Change, ShownRecords } from './shown';

export interface Outcome {
  record?: Row;
  result?: unknown;
  secrets: { field: Field; value: string }[];
  error?: unknown;
  /** Why it was refused, when the record is no longer as the dialog showed it. */
  change?: Change;
}

/** The result, cut down to the branches that hold a secret: nothing else of it is shown. */
function secretPart(field: Field): Field | undefined {
  if (field.secret) return field;
  const fields = field.fields?.flatMap((child) => secretPart(child) ?? []);
  return fields?.length ? { ...field, fields } : undefined;
}

function secretsIn(field: Field | undefined, value: unknown): Outcome['secrets'] {
  if (!field || value == null) return [];
  if (field.fields) return field.fields.flatMap((child) => secretsIn(child, asRow(value)[child.name]));
  return [{ field, value: Array.isArray(value) ? value.join('\n') : asText(value) }];
}

/** Runs an action once per record. A second run skips the records that succeeded, and those that a change ruled out. */
export function useActionRun(action: Action, shown: ShownRecords, fixed?: Row, reads: readonly string[] = []) {
  const { records, shownOf, learn } = shown;
  const client = useApolloClient();
  // One for each record, so that each keeps its own request id until it has succeeded.
  const [writes] = useState(new Map<unknown, Write>());
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const secret = secretPart(action.result);
  const { fields } = action.result.item ?? action.result;
  const selection = fields ? selectionOf([...(secret?.fields ?? []), ...fieldsNamed(fields, reads)]) : '';

  async function run(values: Row): Promise<Outcome[]> {
    const finished = outcomes.filter(({ error, change }) => !error || change?.rulesOut);
    setOutcomes([...finished]);
    const targets = records.length > 0 ? records : [undefined];
    for (const record of targets) {
      if (finished.some((outcome) => outcome.record?.id === record?.id)) continue;
      const write = writes.get(record?.id) ?? createWrite(client);
      writes.set(record?.id, write);
      try {
        const variables = { ...actionVariables(action, values, record, fixed), shown: shownOf(record) };
        const result = await write(action.operation, variables, selection);
        finished.push({ record, result, secrets: secretsIn(secret, result) });
      } catch (error) {
        const change = learn(record, error);
        // Bad input would fail for every record, and belongs at its field.
        if (!change && (targets.length === 1 || errorDetails(error).fields)) throw error;
        finished.push({ record, secrets: [], error, change });
      }
      setOutcomes([...finished]);
    }
    return finished;
  }

  return { outcomes, run };
}
