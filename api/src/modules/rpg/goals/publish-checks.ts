import { problemAt, stillHeld, warningAt, type Content, type Row, type PublishCheck } from '../../../content';
import { Prisma } from '../../../core/database';
import { Currency } from '../../../features/economy/wallet';
import { say } from '../messages';
import { Achievement } from './achievement';
import { Quest } from './quest';

const achievementsInProgress = stillHeld(Achievement, {
  text: ['must stay, for the progress of {players}', '已有{players}取得进度，因此不能删除'],
  holders: (ids) => Prisma.sql`
    SELECT p."achievementId" AS "rowId", c."accountId" FROM "AchievementProgress" p
    JOIN "Character" c ON c.id = p."characterId" WHERE p."achievementId" = ANY(${ids})`,
});

const achievementsWithProgressStay: PublishCheck = async (proposal) => ({
  errors: (await achievementsInProgress(proposal)).warnings,
});

const questsUnderWay = stillHeld(Quest, {
  text: ['is under way for {players}', '仍有{players}正在进行'],
  holders: (ids) => Prisma.sql`
    SELECT p."questId" AS "rowId", c."accountId" FROM "QuestProgress" p JOIN "Character" c ON c.id = p."characterId"
    WHERE p."questId" = ANY(${ids}) AND p."turnedInAt" IS NULL AND c."deletedAt" IS NULL`,
});

function followsItself(content: Content, { id, previousQuestId }: Quest): boolean {
  const earlier = new Set<string>();
  for (
    let step = previousQuestId;
    step && !earlier.has(step);
    step = content.find(Quest, step)?.previousQuestId ?? null
  ) {
    earlier.add(step);
  }
  return earlier.has(id);
}

const questsHaveAStart: PublishCheck = ({ next }) => {
  const problem = { path: 'previousQuestId', message: say('questLoop') };
  const circular = next.all(Quest).filter((quest) => followsItself(next, quest));
  return Promise.resolve({
    errors: circular.map(({ id, name }) => problemAt(next.model.of(Quest), { id, name }, problem)),
  });
};

function accountCurrencyIn(content: Content, goal?: Quest | Achievement): Currency | undefined {
  const paid = goal?.reward?.currencies.map(({ currencyId }) => content.find(Currency, currencyId));
  return paid?.find((currency) => currency?.owner === 'ACCOUNT');
}

/** Goals belong to a character, so a player who deletes and recreates one is paid again. */
const goalsPayTheCharacter: PublishCheck = ({ live, next }) => {
  const warnings = [Quest, Achievement].flatMap((rowClass) =>
    next.all<Quest | Achievement>(rowClass).flatMap((goal) => {
      const currency = accountCurrencyIn(next, goal);
      if (!currency || accountCurrencyIn(live, live.find<Quest | Achievement>(rowClass, goal.id))) return [];
      return warningAt(next.model.of(rowClass), goal as unknown as Row, {
        rule: 'paysTheAccount',
        path: 'reward',
        text: [
          `pays ${currency.name} to the account, which earns it again with each new character`,
          `向账号发放${currency.name}，每新建一个角色都可再次获得`,
        ],
      });
    }),
  );
  return Promise.resolve({ warnings });
};

export const goalChecks = [achievementsWithProgressStay, questsUnderWay, questsHaveAStart, goalsPayTheCharacter];
