import { readFileSync } from 'node:fs';
import { packagePath } from '../../core/paths';

const GRAPHQL_NAMES = ['ID', 'String', 'Int', 'Float', 'Boolean', 'Subscription'];

/** From the printed schemas, since building them takes seconds. */
export function builtInNames(): Set<string> {
  const sdl = ['admin', 'game']
    .map((api) => readFileSync(packagePath('api/schema', `${api}.graphql`), 'utf8'))
    .join('\n');
  const roots = sdl.match(/^type (?:Query|Mutation) \{$.*?^\}/gms)?.join('\n') ?? '';
  const types = sdl.match(/(?<=^(?:type|input|enum|scalar|union|interface) )\w+/gm) ?? [];
  return new Set([...GRAPHQL_NAMES, ...types, ...(roots.match(/(?<=^ {2})\w+(?=[(:])/gm) ?? [])]);
}
