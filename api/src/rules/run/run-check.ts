import { problemAt, validateContent, warningAt } from '../../content';
import type { Content, Findings, PublishCheck, Row } from '../../content';
import { Refusal } from '../../core/errors';
import type { Logger } from '../../core/log';
import { labelled, say } from '../../core/messages';
import { mapPaced } from '../../core/pace';
import { contentOf, frozenRow } from '../context/content';
import { text, translated } from '../context/values';
import type { Definition } from '../load/definition';
import type { CheckContext } from '../public';

const RULE = 'studioCheck';

function judge(check: Definition, content: Content, row: Row, now: Date, { errors, warnings }: Findings): void {
  const collection = content.model.get(check.name);
  const context: CheckContext<Row> = {
    content: contentOf(content),
    now: new Date(now),
    problem(field, message) {
      const problem = { path: text('A field', field), message: labelled(translated('A problem', message)) };
      errors.push(problemAt(collection, row, { ...problem, rule: RULE }));
    },
    warning(field, message) {
      const warning = { path: text('A field', field), text: translated('A warning', message) };
      warnings.push(warningAt(collection, row, { ...warning, rule: RULE }));
    },
  };
  if (check.body(context, frozenRow(collection, row)) instanceof Promise) throw new Error('A check cannot be async.');
}

async function findingsOn(check: Definition, content: Content, now: Date) {
  const findings: Findings = { errors: [], warnings: [] };
  const failures: { row: Row; thrown: unknown }[] = [];
  await mapPaced(content.rows(check.name), (row) => {
    try {
      if (failures.length === 0) judge(check, content, row, now, findings);
    } catch (thrown) {
      failures.push({ row, thrown });
    }
  });
  return { ...findings, failure: failures[0] };
}

/** A studio's check of one table. One that throws blocks the publish, since it has not passed the rows. */
export function publishCheckOf(check: Definition, log: Logger): PublishCheck {
  return async ({ live, next, now }) => {
    const { errors, warnings, failure } = await findingsOn(check, next, now);
    // A row that misfits its declaration is reported already, and a check may well stumble over it.
    if (failure && validateContent(next).length === 0) {
      const err = check.failure(failure.thrown);
      if (!(failure.thrown instanceof Refusal)) log.error({ err }, err.message);
      const message = say('checkFailed', { reason: err.message });
      errors.push(problemAt(next.model.get(check.name), failure.row, { path: 'id', message, rule: RULE }));
    }
    // What was accepted once is not asked again at every publish.
    const accepted = warnings.length > 0 ? (await findingsOn(check, live, now)).warnings : [];
    const known = new Set(accepted.map(({ rowId, message }) => `${rowId} ${message.en}`));
    return { errors, warnings: warnings.filter(({ rowId, message }) => !known.has(`${rowId} ${message.en}`)) };
  };
}
