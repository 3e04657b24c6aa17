import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../core/errors';
import { packSheets, unpackSheets } from './chunks';
import type { Answer, Job, Jobs } from './jobs';

async function perform({ name, input }: Job): Promise<Jobs[keyof Jobs]['output']> {
  if (name === 'write') {
    const { writeFile } = await import('../write/write-file');
    return writeFile(await unpackSheets(input.sheets), input.format);
  }
  if (name === 'text') return (await import('../read/text-file')).readTextFile(Buffer.from(input.bytes)).text;
  const { readFile } = await import('../read/read-file');
  const workbook = await readFile(Buffer.from(input.bytes), input.options);
  if (name === 'infer') return (await import('../infer/infer-collections')).answerRequest(workbook, input.request);
  return { ...workbook, sheets: await packSheets(workbook.sheets) };
}

async function answer(job: Job): Promise<Answer> {
  try {
    return { output: await perform(job) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.said };
    throw error;
  }
}

// Any other error ends this thread and reaches the caller as the worker's own.
parentPort?.on('message', (job: Job) => void answer(job).then((result) => parentPort?.postMessage(result)));
