import { Kind, type DefinitionNode } from 'graphql';
import type { Translated } from '../../core/text';
import { directiveSource } from '../../graphql/directives/decorators';
import { parseDefinitions, type SchemaPart } from '../../graphql/schema-parts';

/** Stands in for every stored value whose module is off or gone. */
export const OTHER = 'OTHER';

/** Enums that modules add values to: each one's name, and the labels of the values that are offered. */
export type OpenEnums = Partial<Record<string, Record<string, Translated>>>;

function enumOf(name: string, labels: Record<string, Translated>): readonly DefinitionNode[] {
  const values = Object.entries<Translated>({ ...labels, [OTHER]: ['A module that is off', '已关闭的模块'] }).map(
    ([value, [en, zh]]) => `${value} ${directiveSource('label', { en, zh })}`,
  );
  return parseDefinitions(`enum ${name} { ${values.join(' ')} }`);
}

export function fillOpenEnums(part: SchemaPart, enums: OpenEnums): SchemaPart {
  const resolvers = { ...part.resolvers };
  const definitions = part.definitions.flatMap((definition) => {
    if (definition.kind === Kind.ENUM_TYPE_DEFINITION) {
      const labels = enums[definition.name.value];
      return labels ? enumOf(definition.name.value, labels) : definition;
    }
    if (definition.kind !== Kind.OBJECT_TYPE_DEFINITION) return definition;
    const typeName = definition.name.value;
    for (const { name, type } of definition.fields ?? []) {
      const nullable = type.kind === Kind.NON_NULL_TYPE ? type.type : type;
      const labels = nullable.kind === Kind.NAMED_TYPE && enums[nullable.name.value];
      if (!labels) continue;
      const resolve = ({ [name.value]: stored }: Record<string, unknown>) =>
        typeof stored === 'string' && !Object.hasOwn(labels, stored) ? OTHER : stored;
      resolvers[typeName] = Object.assign({}, resolvers[typeName], { [name.value]: resolve });
    }
    return definition;
  });
  return { definitions, resolvers };
}
