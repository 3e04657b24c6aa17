import { pick, type Random } from '../schema-driven/examples';
import type { Model } from './model';
import { IDS, type World } from './world';

/** A mutation's name and arguments: mostly what a player would send, and now and then something stale or wrong. */
export function nextMove(random: Random, world: World, model: Model): [name: string, args: object] {
  const mostly = (usual, odd) => (usual !== undefined && random() < 0.75 ? usual : odd);
  const any = (type: string) => pick(random, IDS[type]);
  const levelId = random() < 0.4 ? (model.currentLevelId ?? any('level')) : any('level');
  const battle = mostly(model.battle, pick(random, model.battles));
  const battleId = battle?.id ?? 'no-such-battle';
  const [chapterId, mallPriceId] = [any('chapter'), any('mallPrice')];
  const enrolledId = mostly(pick(random, model.enrolled), chapterId);
  const rightAnswers = world.content.chapter[enrolledId]?.questions.map(({ correctIndex }) => correctIndex);
  const turn = mostly(battle?.turn, battle?.last?.turn ?? 0);
  const choice = battle && random() < 0.4 ? model.question({ ...battle, turn }).correctIndex : world.between(0, 3);
  const expectedPrice = mostly(world.content.mallPrice[mallPriceId]?.price, 5);

  const { health, maxHealth } = model.snapshot().adventure;
  const canHeal = !model.battle && health < maxHealth;

  const moves = [
    [3, 'unlockHint', { levelId, hint: world.between(1, 3) }],
    [5, 'submitAnswer', { levelId, answer: mostly(` ${world.content.level[levelId]?.answer}`, 'wrong') }],
    [1, 'setPuzzleProgress', { levelId }],
    [1, 'resetPuzzleProgress', {}],
    [model.battle ? 0.5 : 5, 'startBattle', { encounterId: any('encounter') }],
    [model.battle ? 9 : 1, 'answerBattle', { battleId, turn, choice }],
    [model.battle ? 2 : 0.5, 'escapeBattle', { battleId }],
    [canHeal ? 3 : 0.5, 'rest', {}],
    [canHeal ? 8 : 0.5, 'recover', {}],
    [1.5, 'enrollChapter', { chapterId }],
    [2, 'completeChapter', { chapterId: enrolledId, answers: mostly(rightAnswers, pick(random, [[2, 2], [0]])) }],
    [2, 'purchase', { mallPriceId, expectedPrice, quantity: world.between(1, 2) }],
    [1.5, 'refundPurchase', { id: pick(random, model.purchases)?.id ?? 'no-such-purchase' }],
    [2, 'adjustBalance', { currencyId: pick(random, ['coins', 'lives']), amount: pick(random, [-9, -3, 4, 25]) }],
  ];
  let roll = random() * moves.reduce((sum, [weight]) => sum + weight, 0);
  const [, name, args] = moves.find(([weight]) => (roll -= weight) < 0);
  return [name, args];
}
