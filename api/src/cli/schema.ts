import { printSchemaWithDirectives } from '@graphql-tools/utils';
import { declaredBlueprint } from './declared-blueprint';
import { readSettings } from './settings';

export async function printSchema({ admin }: { admin?: boolean }): Promise<void> {
  const blueprint = await declaredBlueprint(await readSettings());
  for (const { label, clash } of blueprint.displaced) {
    process.stderr.write(
      `${clash.message} ${label[0]} is left out here. A server allows that only if your type had the name first.\n`,
    );
  }
  process.stdout.write(`${printSchemaWithDirectives(blueprint.schemas[admin ? 'admin' : 'game'])}\n`);
}
