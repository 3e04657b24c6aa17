import type { Json } from './json';
import type { Services } from './services';

/** Work that the command line asks for. It may run in another process, so its input and result are JSON. */
export type Task = (services: Services, input: Json) => Promise<Json>;

export type RunTask = (name: string, input: Json) => Promise<Json>;
