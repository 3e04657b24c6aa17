import { useState, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { editable, findProblems, type Field, type FieldErrors, type Row } from '../../fields';
import { errorDetails, useErrorMessage, useRuleMessage } from '../errors';

/** Checks a form, sends it, and puts each error at its field; an error of no field becomes `message`. */
export function useSubmission(fields: Field[], ownMessage?: (error: unknown) => string | undefined) {
  const ruleMessage = useRuleMessage();
  const errorMessage = useErrorMessage();
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<{ errors: FieldErrors; message?: string; error?: unknown }>({ errors: {} });
  const topOf = (path: string) => path.split('.')[0] ?? '';

  function explain(error: unknown) {
    const problems = (errorDetails(error).fields ?? []).map((problem) => ({
      ...problem,
      path: problem.path.replace(/^input\./, ''),
    }));
    const placed = problems.filter(({ path }) => editable(fields).some(({ name }) => name === topOf(path)));
    return {
      problems: placed,
      message:
        placed.length > 0 && placed.length === problems.length
          ? undefined
          : (ownMessage?.(error) ?? errorMessage(error)),
    };
  }

  async function submit(event: SyntheticEvent<HTMLElement>, values: Row, send: () => Promise<unknown>) {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget.closest('form');
    function fail({ problems, message }: ReturnType<typeof explain>, error?: unknown) {
      const errors = Object.fromEntries(problems.map((problem) => [problem.path, ruleMessage(problem)]));
      flushSync(() => {
        setPending(false);
        setFailure({ errors, message, error });
      });
      form?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
      form?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    }
    const problems = editable(fields).flatMap((field) => findProblems(field, values[field.name], field.name));
    if (problems.length > 0) {
      fail({ problems, message: undefined });
      return;
    }
    const focused = form?.querySelector<HTMLElement>(':focus');
    setPending(true);
    setFailure({ errors: {} });
    try {
      await send();
      flushSync(() => setPending(false));
      focused?.focus({ preventScroll: true });
    } catch (error) {
      fail(explain(error), error);
    }
  }

  /** Drops the errors of the fields in `patch`, or all of them. */
  function clear(patch?: Row) {
    setFailure(({ errors }) => ({
      errors: Object.fromEntries(Object.entries(errors).filter(([path]) => patch && !(topOf(path) in patch))),
    }));
  }

  return { ...failure, pending, submit, clear };
}
