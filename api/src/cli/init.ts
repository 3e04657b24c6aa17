import { resolve } from 'node:path';
import { explainFileFailure } from '../core/files';
import { makeProject } from '../project/init/make-project';
import { print } from './remote';

export async function init(folder: string): Promise<void> {
  const { made, notes } = await makeProject(resolve(folder)).catch((error: unknown) => {
    throw explainFileFailure(error, folder, 'written');
  });
  const enter = resolve(folder) === resolve('.') ? [] : [`cd ${/^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`}`];
  const steps = [
    ...enter,
    'npm install',
    'npm run dev    # serves the console and the game API, and reloads on save',
    'npm run play   # in a second terminal: calls the rule as a game would',
  ];
  print(
    ...made.map((path) => `Made ${path}`),
    ...notes,
    ...['', 'Next:', ...steps.map((step) => `  ${step}`), ''],
    'Sign in to the console with the name and password in .env. README.md says what each file is for.',
  );
}
