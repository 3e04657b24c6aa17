import { STEP } from './surface.mjs';

const accepts = (isRequired, options) => ['accepts', ...options, ...(isRequired ? [] : ['undefined'])];
const quoted = (choices) => choices?.map((choice) => JSON.stringify(choice));

/** The surface of a commander program: its commands, arguments and flags. */
export function commandSurface(command, path = command.name()) {
  const surface = { [path]: ['gives', 'command'] };
  command.registeredArguments.forEach(({ required, argChoices }, index) => {
    surface[`${path}${STEP}argument ${index + 1}`] = accepts(required, quoted(argChoices) ?? ['text']);
  });
  for (const { long, short, envVar, mandatory, required, argChoices } of command.options) {
    const options = quoted(argChoices) ?? [required ? 'text' : 'flag'];
    const [name, ...aliases] = [long, short, envVar].filter(Boolean);
    surface[path + STEP + name] = accepts(mandatory, [...options, ...aliases]);
  }
  return Object.assign(surface, ...command.commands.map((sub) => commandSurface(sub, `${path} ${sub.name()}`)));
}

/** The surface of a zod object of settings. A default counts too, since installations rely on it without a word. */
export function settingSurface({ shape }) {
  const entries = Object.entries(shape).map(([name, schema]) => {
    const { success, data } = schema.safeParse(undefined);
    const defaults = [data ?? []].flat().map((value) => `the default ${value}`);
    const choices = schema.def.innerType?.def.entries;
    return [`setting${STEP}${name}`, accepts(!success, [...quoted(Object.keys(choices ?? {})), ...defaults])];
  });
  return { setting: ['gives', 'settings'], ...Object.fromEntries(entries) };
}
