import { pino } from 'pino';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../src/core/database';
import { startPostgres } from './postgres-server';
import { runSql, TEMPLATE_DATABASE, withDatabase } from './postgres-sql';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

export default async function setUp(project: TestProject) {
  const { url, stop } = await startPostgres();
  try {
    await runSql(url, `CREATE DATABASE ${TEMPLATE_DATABASE}`);
    const settings = { databaseUrl: withDatabase(url, TEMPLATE_DATABASE), dataDir: '', poolSize: 1 };
    const template = await openDatabase(settings, pino({ level: 'silent' }));
    await template.close();
  } catch (error) {
    await stop();
    throw error;
  }
  project.provide('postgresUrl', url);
  return stop;
}
