import { randomUUID } from 'node:crypto';
import type { Client } from '../harness';

const EXPERIMENT = `{ id state takesArms metric players sampleRatioP isUneven countedUntil
  arms { number name isControl isShipped players measuredPlayers mean lift liftLow liftHigh verdict changeSetId } }`;

const OPERATIONS = {
  start: `mutation ($input: ExperimentInput!) { it: startExperiment(input: $input, acceptWarnings: true) ${EXPERIMENT} }`,
  addArm: `mutation ($id: ID!, $name: String) { it: addExperimentArm(id: $id, name: $name, acceptWarnings: true) ${EXPERIMENT} }`,
  ship: `mutation ($id: ID!, $arm: Int!) {
    it: shipExperimentArm(id: $id, arm: $arm, reason: "It won", acceptWarnings: true) ${EXPERIMENT}
  }`,
  read: `query ($id: ID!) { it: experiment(id: $id) ${EXPERIMENT} }`,
};

export function experiments(client: Client) {
  return {
    do: async (name: keyof typeof OPERATIONS, variables = {}) => (await client.query(OPERATIONS[name], variables)).it,
    refusal: (name: keyof typeof OPERATIONS, variables = {}) => client.error(OPERATIONS[name], variables),
  };
}

/** A pending change that alters no price. */
export async function renameOffer(client: Client, name: string = randomUUID()): Promise<void> {
  const { revision } = (await client.query('{ mallPrice(id: "ten-lives") { revision } }')).mallPrice;
  await client.query(
    `mutation { updateMallPrice(id: "ten-lives", revision: ${revision}, input: { name: "${name}" }) { id } }`,
  );
}
