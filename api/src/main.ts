#!/usr/bin/env node
import { createProgram } from './cli/program';
import { Refusal, StartupError } from './core/errors';

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof StartupError || error instanceof Refusal)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
