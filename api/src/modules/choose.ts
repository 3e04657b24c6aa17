import { StartupError } from '../core/errors';
import type { Module } from './module';

export const onByDefault = (known: Module[]): string[] => known.flatMap(({ name, isOptIn }) => (isOptIn ? [] : name));

/** `listed` is the setting `MODULES`. */
export function chooseModules(known: Module[], listed = onByDefault(known)): Module[] {
  const names = known.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new StartupError(`Two modules are called "${twice}".`);
  if (listed.some((name) => !names.includes(name))) {
    throw new StartupError(
      `The setting MODULES must list some of ${names.join(', ')}, or be "none", but it is "${listed.join()}".`,
    );
  }
  const on = known.filter(({ name }) => listed.includes(name));
  for (const { name, needs = [] } of on) {
    const missing = needs.filter((need) => !listed.includes(need));
    if (missing.length > 0) throw new StartupError(`The module ${name} needs ${missing.join(' and ')} in MODULES too.`);
  }
  return on;
}

/** The modules that can stay on when one goes. */
export function without(modules: Module[], gone: Module): Module[] {
  const rest = modules.filter((module) => module !== gone);
  return rest.filter(({ needs }) => needs?.includes(gone.name)).reduce(without, rest);
}
