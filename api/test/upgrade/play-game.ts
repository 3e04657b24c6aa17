import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { graphqlClient, signInStaff } from '../../../scripts/lib/running-server.mjs';
import { playCommunity, playRpg } from './play-modules';

export const PASSWORD = 'a password for the fixture';
export const OWNER = { username: 'owner', password: PASSWORD };
export const PLAYERS = ['player_one', 'player_two'];

export const SIGN_IN =
  'mutation ($name: String!, $password: String!) { signIn(username: $name, password: $password) { token } }';
export const FIRST_PURCHASE =
  'mutation { purchase(mallPriceId: "three-lives", expectedPrice: 5, requestId: "first-purchase") { id paid } }';

/** Plays on a new server, through its APIs alone. It must go on working with the oldest release. */
export async function playGame(url: string, setupToken: string) {
  await graphqlClient(`${url}/admin/graphql`)(`mutation {
    completeSetup(token: "${setupToken}", username: "${OWNER.username}", password: "${PASSWORD}", sampleGame: true) { __typename }
  }`);
  const { admin, upload } = await signInStaff(url, OWNER);
  const picture = await editContent(admin, upload);
  const players = [];
  for (const name of PLAYERS) players.push(await play(url, admin, name));
  const games = players.map(({ token }) => graphqlClient(`${url}/graphql`, token));
  await playRpg(admin, games[0], players[0]);
  await playCommunity(admin, games, players);

  const mail = (title: string) =>
    admin(
      `mutation ($title: String!, $requestId: ID!) { sendMail(requestId: $requestId, input: {
        title: $title, body: "Thank you. 谢谢。", audience: { everyone: true },
        reward: { currencies: [{ currencyId: "coins", amount: 7 }] }
      }) { id } }`,
      { title, requestId: randomUUID() },
    );
  const { sendMail } = await mail('Claimed by one');
  await games[0](`mutation { claimMail(id: "${sendMail.id}") { id } }`);
  await mail('Still waiting');

  await admin(
    `mutation ($accountId: ID!, $purchaseId: ID!) {
    refundPurchase(id: $purchaseId, takeWhatIsLeft: true, reason: "Bought by mistake", requestId: "refund") { id }
    addStaffNote(accountId: $accountId, text: "Asked for a refund.") { id }
    createAnnouncement(input: { title: "Harvest week", body: "New levels.", enabled: true }) { id }
    createStaff(input: { username: "helpdesk", password: "${PASSWORD}", roleId: "support" }) { id }
    createApiKey(input: { name: "Build server", permissions: ["content.read"] }) { __typename }
  }`,
    players[1],
  );
  return { admin, picture, players };
}

/** Leaves two releases, a rollback and an edit that is still in the draft. */
async function editContent(admin, upload) {
  const png = sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } }).png();
  const picture = await upload('/admin/pictures?name=teal.png', await png.toBuffer());
  async function edit(id: string, input: object) {
    const { level } = await admin(`{ level(id: "${id}") { revision } }`);
    const update = `updateLevel(id: "${id}", revision: ${level.revision}, input: $input) { id }`;
    await admin(`mutation ($input: UpdateLevelInput!) { ${update} }`, { input });
  }
  const publish = async (note: string) =>
    (await admin(`mutation { publish(note: "${note}", acceptWarnings: true) { version } }`)).publish.version;

  await edit('level-02', { imageUrl: picture.path, hint1: "It's 青色, with a \\ and a 🙂." });
  const good = await publish('A new picture');
  await edit('level-02', { hint1: 'A mistake.' });
  await publish('A wrong hint');
  await admin(`mutation { rollback(version: ${good}, reason: "Wrong hint") { version } }`);
  await edit('level-03', { hint1: 'Still in the draft.' });
  return picture;
}

async function play(url: string, admin, name: string) {
  const { register } = await graphqlClient(`${url}/graphql`)(
    `mutation { register(username: "${name}", password: "${PASSWORD}") { token account { id } } }`,
  );
  const game = graphqlClient(`${url}/graphql`, register.token);
  const accountId = register.account.id;
  const { createCharacter: character } = await game(
    `mutation { createCharacter(input: { name: "${name}", classId: "scribe" }) { id revision } }`,
  );
  await admin(
    `mutation { adjustBalance(accountId: "${accountId}", currencyId: "coins", amount: 5000000000, reason: "A prize", requestId: "prize-${name}") { id } }`,
  );
  await game(
    `mutation ($id: ID!, $revision: Int!) {
      saveCharacter(id: $id, revision: $revision, data: { map: "orchard", position: [1.5, -2] }) { id }
      purchase(mallPriceId: "life-potion", characterId: $id, quantity: 3, expectedPrice: 2, requestId: "potions") { id }
      submitAnswer(levelId: "level-01", answer: "sunflower") { correct }
      unlockHint(levelId: "level-02", hint: 2) { text }
      startBattle(encounterId: "meadow-slime") { id }
    }`,
    character,
  );
  const { purchase } = await game(FIRST_PURCHASE);
  return { name, accountId, characterId: character.id, token: register.token, purchaseId: purchase.id };
}
