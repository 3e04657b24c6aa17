import { countOf } from '../core/text';
import { Examination } from '../features/operations/doctor';
import { runTask } from './run-task';

export async function doctor(): Promise<void> {
  const results = Examination.parse(await runTask('doctor', null));
  const lines = results.flatMap(({ name, problemCount, problems }) =>
    problemCount === 0
      ? [`ok      ${name}`]
      : [`FAILED  ${name}: ${countOf(problemCount, 'problem')}`, ...problems.map((problem) => `        ${problem}`)],
  );
  process.stdout.write(`${lines.join('\n')}\n`);
  if (results.some(({ problemCount }) => problemCount > 0)) process.exitCode = 1;
}
