import type { TestServer } from '../harness';
import { editor } from './content';

/** The members join in the order given. */
export async function formParty(leader, ...members) {
  for (const member of members) {
    await leader.act('inviteToParty', member.other);
    await member.act('acceptPartyInvitation', leader.other);
  }
}

export async function publishSingleton(server: TestServer, type: string, input: object) {
  const { row } = await server.owner.query(`{ row: ${type[0].toLowerCase()}${type.slice(1)} { revision } }`);
  await server.owner.query(
    `mutation ($input: Update${type}Input!) { update${type}(revision: ${row.revision}, input: $input) { id } }`,
    { input },
  );
  await editor(server.owner).publish();
}
