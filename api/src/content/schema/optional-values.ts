import { Kind, print, visit, type EnumValueDefinitionNode } from 'graphql';
import { parseDefinitions, type SchemaPart } from '../../graphql/schema-parts';
import type { ContentModel } from '../model/model';

/** Stands in for every value of an enum whose module is off. */
export const OTHER = 'OTHER';

const [STAND_IN] = parseDefinitions(
  `enum Holder { ${OTHER} @label(en: "A module that is off", zh: "已关闭的模块") }`,
).flatMap((holder) => (holder.kind === Kind.ENUM_TYPE_DEFINITION ? (holder.values ?? []) : [])) as [
  EnumValueDefinitionNode,
];

const absentValuesOf = new Map<string, (model: ContentModel) => string[]>();

/** For an enum that is stored: values may leave the schema with their module, and what holds one then reads as `OTHER`. */
export function declareOptionalValues(enumName: string, absent: (model: ContentModel) => string[]): void {
  absentValuesOf.set(enumName, absent);
}

export function withoutAbsentValues(part: SchemaPart, model: ContentModel): SchemaPart {
  const absentFrom = (enumName: string) => absentValuesOf.get(enumName)?.(model) ?? [];
  const resolvers = { ...part.resolvers };
  const definitions = part.definitions.map((definition) =>
    visit(definition, {
      EnumTypeDefinition: {
        leave(node) {
          const absent = absentFrom(node.name.value);
          if (absent.length === 0) return undefined;
          return {
            ...node,
            values: [...(node.values ?? []).filter(({ name }) => !absent.includes(name.value)), STAND_IN],
          };
        },
      },
      ObjectTypeDefinition({ name: { value: typeName }, fields = [] }) {
        for (const { name, type } of fields) {
          const absent = absentFrom(print(type).replace('!', ''));
          if (absent.length === 0) continue;
          const resolve = ({ [name.value]: stored }: Record<string, unknown>) =>
            absent.includes(stored as string) ? OTHER : stored;
          resolvers[typeName] = Object.assign({}, resolvers[typeName], { [name.value]: resolve });
        }
        return false;
      },
    }),
  );
  return { definitions, resolvers };
}
