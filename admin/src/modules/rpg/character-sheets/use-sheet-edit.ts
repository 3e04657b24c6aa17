import { skipToken, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { errorDetails, useRuleMessage, useWrite } from '../../../console';
import type { Operation, Row } from '../../../fields';
import { useDebounced } from '../../../ui';
import { SheetQuery, type Sheet } from './documents';
import { editAt, editsOf, inputOf, isSamePart, valueIn, withEdit, type Edit, type Part } from './edits';

const ATTEMPTS = 4;

/** The server works out what the edits would give, so the console holds no copy of the formula. */
function useProposal(characterId: string, typed: Edit[]) {
  const ruleMessage = useRuleMessage();
  const edits = useDebounced(typed, 120);
  const isUnfinished = (all: Edit[]) => editsOf(all, 'level').some(({ to }) => typeof to !== 'number');
  const isAsked = typed.length > 0 && edits.length > 0 && !isUnfinished(edits);
  const { data, previousData, error } = useQuery(
    SheetQuery,
    isAsked ? { variables: { characterId, input: inputOf(edits) } } : skipToken,
  );
  const refused = (isAsked && error && errorDetails(error).fields) || [];
  const problems = [
    ...refused.map((problem) => ({ part: editAt(edits, problem.path), message: ruleMessage(problem) })),
    ...(isUnfinished(typed) ? [{ part: editAt(typed, 'level'), message: ruleMessage({ rule: 'integer' }) }] : []),
  ];
  return {
    proposed: isAsked && !error ? (data ?? previousData)?.characterSheet : undefined,
    hasProblems: problems.length > 0,
    problemOf: (part: Part) => problems.find((problem) => problem.part && isSamePart(problem.part, part))?.message,
  };
}

/** Edits laid over a sheet that may be refreshed meanwhile. */
export function useSheetEdit(sheet: Sheet, reload: () => Promise<Sheet | undefined>) {
  const write = useWrite();
  const [edits, setEdits] = useState<Edit[]>([]);
  const { characterId } = sheet;

  /**
   * False when an edited value is no longer what the screen showed. The revision cannot tell: a player raises it with
   * every save, and changes equipment without raising it.
   */
  async function save(operation: Operation, extras: Row): Promise<boolean> {
    for (let attempt = 1; ; attempt++) {
      const latest = (await reload()) ?? sheet;
      if (edits.some((edit) => valueIn(latest, edit) !== valueIn(sheet, edit))) return false;
      try {
        const variables = { ...extras, characterId, revision: latest.revision, input: inputOf(edits) };
        await write(operation, variables, '{ revision }');
        break;
      } catch (error) {
        if (errorDetails(error).currentRevision === undefined || attempt === ATTEMPTS) throw error;
      }
    }
    await reload();
    setEdits([]);
    return true;
  }

  return {
    ...useProposal(characterId, edits),
    ...{ sheet, edits, save },
    clashes: edits.filter((edit) => edit.from !== valueIn(sheet, edit)),
    set: (part: Part, to: unknown) => setEdits((current) => withEdit(current, sheet, part, to)),
    discard: () => setEdits([]),
  };
}

export type SheetEdit = ReturnType<typeof useSheetEdit>;
