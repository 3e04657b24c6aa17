import type { Row } from '../../../../fields';
import { formerNames, type Scope } from './edit-field';
import { argumentsOf, fieldsOf, isExtension, nameOf, pluralOf, savedType, type Design } from './read';
import { appendDefinition, appendMember, replace, setArguments, sourceOf, type Splice } from './splice';

export function retarget({ types }: Design, from: string, to: string): Splice[] {
  const references = types.flatMap(fieldsOf).filter((field) => argumentsOf(field, 'reference').to === from);
  const extensions = types.filter((type) => isExtension(type) && nameOf(type) === from);
  return [
    ...references.flatMap((field) => setArguments(field, 'reference', { to })),
    ...extensions.map((type) => replace(type.name, to)),
  ];
}

/** `options` are arguments of `@collection`. A saved table keeps its former names, by which its rows follow. */
export function editTable({ design, type, saved }: Scope, name: string, options: Row): Splice[] {
  const before = savedType(type, saved);
  const plural = typeof options.plural === 'string' ? options.plural : pluralOf(type);
  const isRenamed = name !== nameOf(type) || plural !== pluralOf(type);
  const former = before &&
    isRenamed && {
      from: formerNames(argumentsOf(before, 'renamed').from, nameOf(before), name),
      plurals: formerNames(argumentsOf(before, 'renamed').plurals, pluralOf(before), plural),
    };
  return [
    ...(name === nameOf(type) ? [] : [replace(type.name, name), ...retarget(design, nameOf(type), name)]),
    ...setArguments(type, 'collection', options),
    ...(former ? setArguments(type, 'renamed', former) : []),
  ];
}

/** Moves the fields of `addition`'s extension into the type that it extends, and its other types to the end. */
export function absorb(design: Design, addition: Design): Splice[] {
  const [extension, ...nested] = addition.types;
  const owner = extension && design.types.find((type) => nameOf(type) === nameOf(extension));
  if (!owner) return appendDefinition(design.sdl, addition.sdl);
  return [
    ...fieldsOf(extension).flatMap((field) => appendMember(owner, sourceOf(field))),
    ...[...nested, ...addition.enums].flatMap((node) => appendDefinition(design.sdl, sourceOf(node))),
  ];
}
