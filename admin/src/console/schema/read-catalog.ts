import { buildSchema, extendSchema, getNamedType, isObjectType, type GraphQLNamedType } from 'graphql';
import type { Catalog, Field, Operation, Source } from '../../fields';
import { fieldsNamed } from '../../fields/values';
import { directive, helpOf, labelOf, textOf, wordsOf, type Allows } from './directives';
import { readFields } from './read-field';
import { nodeTypeOf, readAction, readList, readOperation, type RootField } from './read-operation';
import { readPanels } from './read-panels';

interface Roots {
  allows: Allows;
  query: RootField[];
  mutation: RootField[];
}

const MAX_COLUMNS = 7;
export const isBookkeeping = ({ name }: Field) => ['id', 'revision', 'draftState'].includes(name);

/** Everything that the console generates, from the admin SDL. What the viewer may not use is left out here, once. */
export function readCatalog(sdl: string, permissions: readonly string[]): Catalog {
  const schema = buildSchema(sdl, { assumeValidSDL: true });
  const allows: Allows = (element) => {
    // A reference into a module that is switched off has nothing to show or pick.
    const referenced = directive(element, 'reference')?.to;
    if (referenced && !schema.getType(referenced)) return false;
    const permission = directive(element, 'requires')?.permission;
    return !permission || permission === 'signedIn' || permissions.includes(permission);
  };
  const roots = {
    allows,
    query: Object.values(schema.getQueryType()?.getFields() ?? {}).filter(allows),
    mutation: Object.values(schema.getMutationType()?.getFields() ?? {}).filter(allows),
  };
  const resources = roots.query.flatMap((list) => readResource(list, roots) ?? []);
  const collections = Object.values(schema.getTypeMap()).flatMap((type) => readCollection(type, roots) ?? []);
  const sources = new Map(
    [...collections, ...resources].flatMap((source) => (source.list ? [[source.list.name, source]] : [])),
  );
  function sourceOf(name: string) {
    const root = roots.query.find((candidate) => candidate.name === name);
    const source = sources.get(name) ?? (root && readQuery(root, roots));
    if (source) sources.set(name, source);
    return source;
  }
  return {
    collections,
    resources,
    panels: roots.query.flatMap((root) => readPanels(root, resources, sourceOf)),
    sourceOf,
    describe(kind, name) {
      const root = roots[kind].find((candidate) => candidate.name === name);
      return root && readAction(kind, root, allows);
    },
    labelOfMutation: (name) => labelOf(schema.getMutationType()?.getFields()[name] ?? { name }),
    fieldsWith(definitions, typeName) {
      try {
        const type = extendSchema(schema, definitions, { assumeValid: true }).getType(typeName);
        return type && readFields(type, () => true);
      } catch {
        return undefined;
      }
    },
  };
}

function findOperation(roots: Roots, kind: Operation['kind'], name?: string) {
  const root = roots[kind].find((candidate) => candidate.name === name);
  return root && readOperation(kind, root, roots.allows);
}

function readType(type: GraphQLNamedType, { mutation, allows }: Roots) {
  const actions = mutation.filter((root) => directive(root, 'action')?.on === type.name);
  return {
    typeName: type.name,
    singular: labelOf(type),
    fields: readFields(type, allows),
    actions: actions.map((root) => readAction('mutation', root, allows)),
  };
}

function readCollection(type: GraphQLNamedType, roots: Roots): Source | undefined {
  const collection = isObjectType(type) && directive(type, 'collection');
  const detail = roots.query.find((root) => getNamedType(root.type) === type);
  if (!collection || !detail) return undefined;
  const { plural, title = 'id', orderBy, key, singleton, icon, group = 'content' } = collection;
  const described = readType(type, roots);
  const list = roots.query.find((root) => root.name === plural && nodeTypeOf(root) === type);
  const write = (name: string) => findOperation(roots, 'mutation', name);
  const others = described.fields.filter(
    (field) =>
      field.name !== title &&
      !isBookkeeping(field) &&
      field.type !== 'json' &&
      !['image', 'multiline'].includes(field.widget?.name ?? ''),
  );
  return {
    ...described,
    ...(list ? readList(list, described.fields, roots.allows) : { filters: [], sortKeys: [] }),
    kind: 'collection',
    name: plural,
    label: textOf(plural, collection),
    help: helpOf(type),
    path: `/content/${plural}`,
    titleField: title,
    orderBy,
    key,
    singleton,
    icon,
    group,
    columns: [
      ...described.fields.filter(({ name }) => name === title),
      ...others.filter(({ widget }) => widget?.of !== title),
    ].slice(0, MAX_COLUMNS),
    detail: readOperation('query', detail, roots.allows),
    writes: {
      create: write(`create${type.name}`),
      update: write(`update${type.name}`),
      duplicate: write(`duplicate${type.name}`),
      delete: write(`delete${type.name}`),
      deleteMany: write(`delete${plural.replace(/^./, (first) => first.toUpperCase())}`),
      restore: write(`restore${type.name}`),
    },
  };
}

/** What any query's own type says. A connection has a `list`; any other query is the `detail` of its one row. */
function readQuery(root: RootField, roots: Roots): Source {
  const node = nodeTypeOf(root);
  const described = readType(node ?? getNamedType(root.type), roots);
  const columns = described.fields.filter((field) => !isBookkeeping(field));
  const isPlayerState = Boolean(directive(node ?? getNamedType(root.type), 'playerState'));
  return {
    ...described,
    ...(node
      ? readList(root, described.fields, roots.allows)
      : { filters: [], sortKeys: [], singleton: true, detail: readOperation('query', root, roots.allows) }),
    kind: 'resource',
    name: root.name,
    label: labelOf(root),
    help: helpOf(root),
    path: `/${wordsOf(root.name).join('-')}`,
    isPlayerState,
    titleField: isPlayerState ? 'id' : (columns.find(({ type }) => type === 'text')?.name ?? 'id'),
    columns,
    writes: {},
  };
}

function readResource(root: RootField, roots: Roots): Source | undefined {
  const resource = directive(root, 'resource');
  if (!resource) return undefined;
  const source = readQuery(root, roots);
  return {
    ...source,
    icon: resource.icon,
    group: resource.group,
    titleField: resource.title ?? source.titleField,
    facts: resource.facts,
    columns: resource.columns ? fieldsNamed(source.fields, resource.columns) : source.columns,
    detail: source.detail ?? findOperation(roots, 'query', resource.detail),
    writes: source.singleton ? { update: findOperation(roots, 'mutation', `update${source.typeName}`) } : {},
  };
}
