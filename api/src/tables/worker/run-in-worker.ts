import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SECOND } from '../../core/clock';
import { codeOf } from '../../core/errors';
import { say, Message } from '../../core/messages';
import { packagePath } from '../../core/paths';
import { badFile } from '../limits';
import type { Answer, Jobs } from './jobs';

const TIME_LIMIT = 90 * SECOND;
/** A preview is usually followed by an import of the same file. */
const IDLE_LIMIT = 20 * SECOND;
const resourceLimits = { maxOldGenerationSizeMb: 1024 };

let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  const isSource = import.meta.url.endsWith('.ts');
  const entry = isSource ? packagePath('scripts/lib/table-worker.mjs') : new URL('table-worker.js', import.meta.url);
  return new Worker(entry, { resourceLimits, execArgv: [] });
}

function takeWorker(): Worker {
  const worker = idle?.worker ?? startWorker();
  clearTimeout(idle?.timer);
  idle = undefined;
  worker.ref();
  return worker;
}

function keepForNextJob(worker: Worker): void {
  const timer = setTimeout(() => {
    idle = undefined;
    void worker.terminate();
  }, IDLE_LIMIT);
  worker.unref();
  idle = { worker, timer: timer.unref() };
}

function explain(error: unknown): unknown {
  const code = codeOf(error);
  if (code === 'ABORT_ERR') return badFile(say('fileTooSlow'));
  if (code === 'ERR_WORKER_OUT_OF_MEMORY') return badFile(say('fileTooHungry'));
  return error;
}

async function ask<Output>(job: unknown): Promise<Answer<Output>> {
  const worker = takeWorker();
  try {
    worker.postMessage(job);
    const [answer] = (await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT) })) as [Answer<Output>];
    keepForNextJob(worker);
    return answer;
  } catch (error) {
    await worker.terminate();
    throw explain(error);
  }
}

/** Jobs take turns in one thread, which bounds the memory and the processor time that files take from the game. */
export async function runInWorker<Name extends keyof Jobs>(
  name: Name,
  input: Jobs[Name]['input'],
): Promise<Jobs[Name]['output']> {
  const turn = queue.then(() => ask<Jobs[Name]['output']>({ name, input }));
  queue = turn.then(
    () => undefined,
    () => undefined,
  );
  const answer = await turn;
  if ('refusal' in answer) throw badFile(Message.revive(answer.refusal));
  return answer.output;
}
