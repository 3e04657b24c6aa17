import type { ColumnInput } from '../../../../generated/graphql';
import { isTranslated, kindOf } from '../sdl/kinds';
import { languageOfMost } from '../sdl/names';
import { argumentsOf, designOf, fieldsOf, nameOf } from '../sdl/read';
import type { Draft } from './proposal-editor';

/** The columns that an import would no longer find by name or label, which it is then told and remembers. */
export function relabelledColumns({ sdl, columns }: Draft): ColumnInput[] {
  const design = designOf(sdl);
  const fields = design?.types[0] ? fieldsOf(design.types[0]) : [];
  return columns.flatMap(({ field: name, header, values }) => {
    const field = fields.find((each) => nameOf(each) === name);
    if (!design || !field) return [];
    const isFound = [name, ...Object.values(argumentsOf(field, 'label'))].includes(header);
    // Text that was made translatable goes into its own language.
    if (isTranslated(kindOf(design, field).kind)) {
      return values.length > 0 ? [{ name: header, field: `${name}.${languageOfMost(values)}` }] : [];
    }
    return isFound ? [] : [{ name: header, field: name }];
  });
}
