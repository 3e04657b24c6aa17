import { randomUUID } from 'node:crypto';

const QUILL = 'copper-quill.fabled.dawn';

/** Leaves a row in every table of the rpg module, and a ledger row for most of its causes. */
export async function playRpg(admin, game, { accountId, characterId }) {
  const act = (name: string, args: string) =>
    game(`mutation { ${name}(characterId: "${characterId}", requestId: "${randomUUID()}", ${args}) { __typename } }`);
  const kill = () =>
    admin(
      `mutation { recordKill(characterId: "${characterId}", monsterId: "ink-blot", requestId: "${randomUUID()}") { kills } }`,
    );
  await admin(`mutation {
    grantReward(accountId: "${accountId}", characterId: "${characterId}", reason: "A head start", requestId: "${randomUUID()}",
      experience: 400, reward: {
        currencies: [{ currencyId: "silver", amount: 5000 }, { currencyId: "ingots", amount: 5000 }]
        items: [{ itemId: "${QUILL}", quantity: 2 }]
      }) { __typename }
  }`);
  const { character } = await game(`{ character(id: "${characterId}") { bag { slot itemId } } }`);
  const [worn, spare] = character.bag.filter(({ itemId }) => itemId === QUILL).map(({ slot }) => slot);
  await act('equipItem', `slot: ${worn}, itemId: "${QUILL}"`);
  await act('recycleItems', `cells: [{ slot: ${spare}, itemId: "${QUILL}" }]`);
  await act('learnSkill', 'skillId: "ink-bolt"');
  await act('buyNextTier', 'lineId: "rank"');
  await act('acceptQuest', 'questId: "spilt-ink"');
  for (let count = 0; count < 3; count++) await kill();
  await act('turnInQuest', 'questId: "spilt-ink"');
  await act('acceptQuest', 'questId: "first-aid"');
  await act('claimAchievement', 'achievementId: "first-blot"');
}

/** A guild of two friends, a decided report and an open one. */
export async function playCommunity(admin, [leader, member], [first, second]) {
  const { createGuild: guild } = await leader('mutation { createGuild(name: "The Margin 页边") { id } }');
  await member(`mutation {
    applyToGuild(guildId: "${guild.id}")
    requestFriend(otherId: "${first.characterId}")
    reportCharacter(otherId: "${first.characterId}", category: NAME, text: "Still open.")
  }`);
  const { reportCharacter: report } = await leader(`mutation {
    reviewGuildApplication(applicantId: "${second.characterId}", accept: true) { id }
    setGuildNotice(notice: "Meet at the meadows.") { id }
    acceptFriendRequest(otherId: "${second.characterId}")
    reportCharacter(otherId: "${second.characterId}", category: ABUSE, text: "Rude in the guild.")
  }`);
  await admin(`mutation { warnReported(id: "${report}", reason: "First time", message: "Please be kind.") { id } }`);
}
