import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { mistakeAt, type ContentModel } from '../../content';
import type { Config } from '../../core/config';
import { StartupError, summarise } from '../../core/errors';
import { HOOK_NAMES } from '../causes';
import type * as publicModule from '../public';
import { compile, PUBLIC_MODULE, type Bundle } from './compile';
import { Definition, messageOf, type Body } from './definition';
import { Place, SCRIPT_NAME, Sources } from './sources';

/** What the files of `RULES_DIR` define. */
export interface Rulebook {
  definitions: Definition[];
  /** The absolute paths of all that was compiled. */
  files: string[];
  sources?: Sources;
}

export const NO_RULES: Rulebook = { definitions: [], files: [] };

const mistakeIn = (place: Place | undefined, message: string) =>
  new StartupError(`${String(place ?? 'RULES_DIR')}: ${message}`);

/** Runs the files. Each call of a `define…` counts, so none is lost for want of an export. */
function evaluate({ code, folder }: Bundle, sources: Sources): Definition[] {
  const definitions: Definition[] = [];
  const define =
    (kind: Definition['kind']) =>
    <Members extends object>(members: Members) => {
      const start = sources.placeOf(new Error()) ?? new Place('RULES_DIR', 1);
      for (const [name, body] of Object.entries(members)) {
        const place = sources.placeOfMember(start, name);
        if (typeof body !== 'function') throw mistakeIn(place, `The ${kind} ${name} must be a function.`);
        definitions.push(new Definition(kind, name, (body as Body).bind(members), place, sources));
      }
      return members;
    };
  const own: typeof publicModule = {
    defineRules: define('rule'),
    defineHooks: define('hook'),
    defineChecks: define('check'),
  };
  const requirePackage = createRequire(join(folder, SCRIPT_NAME));
  const require = (name: string): unknown => (name === PUBLIC_MODULE ? own : requirePackage(name));
  try {
    const script = compileFunction(code, ['require', 'module', 'exports'], { filename: SCRIPT_NAME });
    script.call(undefined, require, {}, {});
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw mistakeIn(sources.placeOf(error), messageOf(error).replace(/\nRequire stack:.*/s, ''));
  }
  return definitions;
}

function mistakeOf(definition: Definition, all: Definition[], model: ContentModel): string | undefined {
  const { kind, name } = definition;
  if (kind === 'hook') {
    return HOOK_NAMES.some((hook) => hook === name)
      ? undefined
      : `There is no hook ${name}. The hooks are ${HOOK_NAMES.join(', ')}.`;
  }
  if (kind === 'check') {
    return model.find(name)
      ? undefined
      : `The check ${name} must be named by the plural of a collection that is built in or in CONTENT_DIR.`;
  }
  const first = all.find((other) => other.kind === kind && other.name === name);
  if (first !== definition) return `The rule ${name} is already defined in ${String(first?.place)}.`;
  if (model.operations.some((operation) => operation.name === name)) return undefined;
  return `The rule ${name} has no declaration. Add it to "extend type Mutation" or "extend type Query" in CONTENT_DIR.`;
}

/** All at once, since a misspelt name is both a rule without a declaration and a declaration without a rule. */
function requireMatch(definitions: Definition[], model: ContentModel, advice: string): void {
  const mistakes = definitions.flatMap((definition) => {
    const mistake = mistakeOf(definition, definitions, model);
    return mistake ? mistakeIn(definition.place, mistake).message : [];
  });
  for (const { name, kind, field } of model.operations) {
    if (definitions.some((definition) => definition.kind === 'rule' && definition.name === name)) continue;
    mistakes.push(mistakeAt(field.astNode, `${kind}.${name} has no rule. ${advice}`).message);
  }
  if (mistakes.length > 0) throw new StartupError(summarise(mistakes, '\n'));
}

/** Compiles and runs the studio's files afresh, and holds them against its declarations. It needs no database. */
export async function loadRules({ rulesDir }: Pick<Config, 'rulesDir'>, model: ContentModel): Promise<Rulebook> {
  if (!rulesDir) {
    requireMatch([], model, 'Set RULES_DIR to the folder that defines it.');
    return NO_RULES;
  }
  const bundle = await compile(rulesDir);
  const sources = new Sources(bundle);
  // Nothing could tell which rule a throw in there belongs to, so the rest of that rule would commit.
  const dropped = sources.placeOfText('.forEach(async');
  if (dropped) throw mistakeIn(dropped, 'forEach does not wait for an async function. Loop with "for…of".');
  const definitions = evaluate(bundle, sources);
  requireMatch(definitions, model, 'Give it one with defineRules, in a file of RULES_DIR.');
  return { definitions, files: bundle.files, sources };
}
