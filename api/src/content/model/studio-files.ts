import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  getArgumentValues,
  GraphQLError,
  Kind,
  parse,
  Source,
  visit,
  type DefinitionNode,
  type GraphQLSchema,
} from 'graphql';
import { StartupError } from '../../core/errors';
import { say } from '../../core/messages';
import { nameOf } from '../../graphql/schema-parts';
import type { Declaration } from '../declarations/table';
import { Mistake, mistakeAt, NameClash } from './mistake';

const ALLOWED_KINDS: Kind[] = [
  Kind.OBJECT_TYPE_DEFINITION,
  Kind.OBJECT_TYPE_EXTENSION,
  Kind.ENUM_TYPE_DEFINITION,
  Kind.INPUT_OBJECT_TYPE_DEFINITION,
];

export function parseDeclaration({ name, sdl }: Declaration): readonly DefinitionNode[] {
  try {
    return /^[^\S\r\n]*[^#\s]/m.test(sdl) ? parse(new Source(sdl, name)).definitions : [];
  } catch (error) {
    if (error instanceof RangeError) throw new Mistake({ source: name, line: 1 }, say('bracketsTooDeep'));
    if (!(error instanceof GraphQLError)) throw error;
    throw new Mistake(
      { source: name, line: error.locations?.[0]?.line ?? 1 },
      say('invalidSdl', { cause: error.message }),
    );
  }
}

function checkDefinition(definition: DefinitionNode, builtIn: Set<string | undefined>): void {
  const name = nameOf(definition);
  if (!ALLOWED_KINDS.includes(definition.kind) || name === 'Subscription') {
    throw mistakeAt(definition, 'Only "type", "extend type", "enum" and "input" can be declared, and no subscription.');
  }
  if (definition.kind !== Kind.OBJECT_TYPE_EXTENSION && (name === 'Query' || name === 'Mutation')) {
    throw mistakeAt(definition, `${name} is built in. Write "extend type ${name}".`);
  }
  if (definition.kind !== Kind.OBJECT_TYPE_EXTENSION && builtIn.has(name)) {
    throw new NameClash(name ?? '', definition, say('nameIsBuiltIn', { name }));
  }
}

/** Every *.graphql file in the folder and beneath it, named by its path there. */
export function readStudioFiles(folder: string): Declaration[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartupError(`The setting CONTENT_DIR names ${folder}, which is not a folder.`);
  }
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^[^.].*\.graphql$/.test(file),
  );
  return names.sort().map((name) => {
    const bytes = readFileSync(join(folder, name));
    // PowerShell writes UTF-16 when a command's output is sent to a file.
    return { name, sdl: bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8') };
  });
}

export function parseStudioFiles(files: Declaration[], builtIn: readonly DefinitionNode[]): DefinitionNode[] {
  const definitions = files.flatMap(parseDeclaration);
  const builtInNames = new Set(builtIn.map(nameOf));
  for (const definition of definitions) checkDefinition(definition, builtInNames);
  return definitions;
}

/** Validating SDL checks a directive's argument names, but not their values. */
export function checkDirectiveValues(schema: GraphQLSchema, definitions: DefinitionNode[]): void {
  visit(
    { kind: Kind.DOCUMENT, definitions },
    {
      Directive(node) {
        const directive = schema.getDirective(node.name.value);
        if (node.name.value === 'computed')
          throw mistakeAt(node, '@computed needs code, so only built-in fields have it.');
        try {
          if (directive) getArgumentValues(directive, node);
        } catch (error) {
          throw error instanceof GraphQLError
            ? mistakeAt(node, say('invalidSdl', { cause: `@${node.name.value}: ${error.message}` }))
            : error;
        }
      },
    },
  );
}
