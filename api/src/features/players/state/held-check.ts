import { stillHeld, type Findings, type PublishCheck, type Shape, type StateSpec } from '../../../content';
import { Prisma } from '../../../core/database';
import { HAS_MORE_PLAYERS, recentRowsOf } from './stored-state';

/** A JSON path looks into the lists on its way by itself. */
function pathsTo(typeName: string, { fields }: Shape, prefix = '$'): string[] {
  return fields.flatMap(({ name, type, reference }) => {
    const path = `${prefix}."${name}"`;
    return type.kind === 'object' ? pathsTo(typeName, type, path) : reference === typeName ? `${path}[*]` : [];
  });
}

function checkOf(table: string, { plural, tableName }: StateSpec, paths: string[]): PublishCheck {
  return stillHeld(table, {
    text: [`is in the ${tableName.en} of {players}`, `仍在{players}的${tableName.zh}中`],
    isPartial: HAS_MORE_PLAYERS,
    holders: (ids) => Prisma.sql`
      SELECT named #>> '{}' AS "rowId", "accountId"
      FROM (${recentRowsOf(plural)}) state, unnest(${paths}::text[]) path, jsonb_path_query(data, path::jsonpath) named
      WHERE named #>> '{}' = ANY(${ids})`,
  });
}

/** Warns of removed rows that players' state still refers to. */
export const namedByState: PublishCheck = async (proposal) => {
  const { collections, states } = proposal.next.model;
  let warnings: Findings['warnings'] = [];
  for (const spec of states) {
    for (const { name, plural } of collections) {
      const paths = pathsTo(name, spec);
      if (paths.length > 0) warnings = warnings.concat((await checkOf(plural, spec, paths)(proposal)).warnings ?? []);
    }
  }
  return { warnings };
};
