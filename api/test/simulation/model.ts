/** Its message is the code that the server should answer with. */
export class Refused extends Error {}

function check(condition: unknown, code: string): void {
  if (!condition) throw new Refused(code);
}

function found<Row>(row: Row | undefined): Row {
  check(row, 'NOT_FOUND');
  return row;
}

const playOrder = (content) =>
  Object.values(content.level)
    .sort((a, b) => a.sortOrder - b.sortOrder || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);

/** The rules for one player, as plainly as they can be put. Each mutation is a method of the same name. */
export class Model {
  balances = { coins: 0, lives: 10 };
  completed = new Set<string>();
  rewardedAt = {};
  hints = {};
  experience = 0;
  health = undefined;
  enrolled = [];
  passed = [];
  defeated = [];
  battles = [];
  purchases = [];

  constructor(
    private readonly world,
    coins: number,
  ) {
    this.balances.coins = coins;
  }

  get content() {
    return this.world.content;
  }

  get battle() {
    return this.battles.find(({ status }) => status === 'ACTIVE');
  }

  get currentLevelId() {
    const order = playOrder(this.content);
    return order[order.findLastIndex((id) => this.completed.has(id)) + 1] ?? null;
  }

  snapshot() {
    const ids = [...new Set([...playOrder(this.content), ...[...this.completed, ...Object.keys(this.hints)].sort()])];
    const hintsOf = (levelId) =>
      (this.hints[levelId] ?? []).map((hint) => ({
        levelId,
        hint,
        text: this.content.level[levelId]?.[`hint${hint}`] ?? null,
      }));
    return {
      balances: Object.entries(this.balances).map(([currencyId, amount]) => ({ currencyId, amount })),
      puzzle: {
        currentLevelId: this.currentLevelId,
        completedLevelIds: ids.filter((id) => this.completed.has(id)),
        unlockedHints: ids.flatMap(hintsOf),
      },
      adventure: this.adventure(),
    };
  }

  unlockHint({ levelId, hint }) {
    const level = this.openLevel(levelId);
    const bought = this.hints[levelId] ?? [];
    if (hint > 1 && !bought.includes(hint)) {
      this.add('lives', -this.content.settings.hintCost);
      this.hints[levelId] = [...bought, hint].sort();
    }
    return { text: level[`hint${hint}`], lives: this.balances.lives };
  }

  submitAnswer({ levelId, answer, requestId }) {
    const { clearReward, payReplays, replayCooldownSeconds } = this.content.settings;
    const correct = this.openLevel(levelId).answer === answer.trim();
    const last = this.rewardedAt[levelId];
    const isDue = last === undefined || (payReplays && requestId && this.world.seconds - last >= replayCooldownSeconds);
    const reward = correct && isDue ? clearReward : 0;
    if (correct) this.completed.add(levelId);
    if (correct && isDue) this.rewardedAt[levelId] = this.world.seconds;
    return { correct, reward, lives: this.add('lives', reward) };
  }

  setPuzzleProgress({ levelId }) {
    const order = playOrder(this.content);
    this.completed = new Set(order.slice(0, order.indexOf(found(this.content.level[levelId]).id)));
    return { currentLevelId: levelId };
  }

  resetPuzzleProgress() {
    this.completed.clear();
    return { currentLevelId: this.currentLevelId };
  }

  startBattle({ encounterId }) {
    if (!this.battle) {
      const { hearts } = found(this.content.encounter[encounterId]);
      const { health } = this.adventure();
      check(health > 0 && !this.defeated.includes(encounterId), 'NOT_ALLOWED');
      this.health ??= health;
      const { newId: id, content } = this.world;
      this.battles.push({ id, encounterId, status: 'ACTIVE', turn: 0, hearts, health, reward: 0, content });
      this.battles = this.battles.slice(-20);
    }
    return this.view(this.battle);
  }

  answerBattle({ battleId, turn, choice }) {
    const battle = found(this.battles.find(({ id }) => id === battleId));
    if (battle.last?.turn !== turn || battle.last.choice !== choice) {
      check(battle.status === 'ACTIVE' && battle.turn === turn, 'CONFLICT');
      const { options, correctIndex } = this.question(battle);
      check(choice < options.length, 'BAD_USER_INPUT');
      battle.last = { turn, choice, correct: choice === correctIndex };
      battle.turn++;
      if (battle.last.correct) this.hit(battle);
      else this.miss(battle);
    }
    return { correct: battle.last.correct, battle: this.view(battle) };
  }

  escapeBattle({ battleId }) {
    const battle = found(this.battles.find(({ id }) => id === battleId));
    check(['ACTIVE', 'ESCAPED'].includes(battle.status), 'CONFLICT');
    battle.status = 'ESCAPED';
    return this.view(battle);
  }

  rest() {
    const { health, maxHealth } = this.adventure();
    check(!this.battle, 'NOT_ALLOWED');
    if (health < maxHealth) this.health = maxHealth;
    return this.adventure();
  }

  recover() {
    const { health, maxHealth } = this.adventure();
    check(!this.battle && health < maxHealth, 'NOT_ALLOWED');
    this.add('coins', -this.content.settings.recoverPrice);
    this.health = Math.min(maxHealth, health + this.content.settings.recoverHealth);
    return this.adventure();
  }

  enrollChapter({ chapterId }) {
    const { price } = found(this.content.chapter[chapterId]);
    if (!this.enrolled.includes(chapterId)) {
      this.add('coins', -price);
      this.health ??= this.adventure().health;
      this.enrolled = [...this.enrolled, chapterId];
    }
    return this.adventure();
  }

  completeChapter({ chapterId, answers }) {
    const { questions, rewardExperience } = found(this.content.chapter[chapterId]);
    check(this.enrolled.includes(chapterId), 'NOT_ALLOWED');
    check(answers.length === questions.length, 'BAD_USER_INPUT');
    const passed = questions.every(({ correctIndex }, index) => correctIndex === answers[index]);
    if (passed && !this.passed.includes(chapterId)) {
      this.passed = [...this.passed, chapterId];
      this.experience += rewardExperience;
    }
    return { passed, adventure: this.adventure() };
  }

  purchase({ mallPriceId, expectedPrice, quantity }) {
    const { price, reward } = found(this.content.mallPrice[mallPriceId]);
    check(price === expectedPrice, 'PRICE_CHANGED');
    const bought = { id: this.world.newId, paid: price * quantity, lives: reward.currencies[0].amount * quantity };
    this.add('coins', -bought.paid);
    this.add('lives', bought.lives);
    this.purchases.push(bought);
    return { id: bought.id, paid: bought.paid };
  }

  refundPurchase({ id }) {
    const bought = found(this.purchases.find((purchase) => purchase.id === id));
    check(!bought.refunded, 'CONFLICT');
    this.add('lives', -bought.lives);
    this.add('coins', bought.paid);
    bought.refunded = true;
    return { paid: bought.paid };
  }

  adjustBalance({ currencyId, amount }) {
    return { balanceAfter: this.add(currencyId, amount) };
  }

  question({ content, encounterId, turn }) {
    const { questions } = content.encounter[encounterId];
    return questions[turn % questions.length];
  }

  private add(currencyId: string, amount: number): number {
    check(this.balances[currencyId] + amount >= 0, 'INSUFFICIENT_FUNDS');
    return (this.balances[currencyId] += amount);
  }

  private openLevel(id: string) {
    const order = playOrder(this.content);
    const level = found(this.content.level[id]);
    check(this.currentLevelId === null || order.indexOf(id) <= order.indexOf(this.currentLevelId), 'NOT_ALLOWED');
    return level;
  }

  private hit(battle) {
    if (--battle.hearts > 0) return;
    battle.status = 'WON';
    battle.reward = battle.content.encounter[battle.encounterId].rewardCoins;
    this.add('coins', battle.reward);
    this.defeated = [...this.defeated, battle.encounterId];
  }

  private miss(battle) {
    this.health = battle.health = Math.max(0, battle.health - battle.content.settings.wrongAnswerDamage);
    if (battle.health === 0) battle.status = 'LOST';
  }

  private view(battle) {
    const { id, encounterId, status, turn, hearts, health, reward } = battle;
    const { prompt, options } = this.question(battle);
    const question = status === 'ACTIVE' ? { prompt, options } : null;
    return { id, encounterId, status, turn, hearts, health, reward, question };
  }

  private adventure() {
    const levels = this.content.settings.adventureLevels;
    let [level, experience] = [1, this.experience];
    while (level < levels.length && experience >= levels[level - 1].experienceToNext) {
      experience -= levels[level++ - 1].experienceToNext;
    }
    const { maxHealth, experienceToNext } = levels[level - 1];
    const health = this.battle?.health ?? Math.min(this.health ?? maxHealth, maxHealth);
    return {
      level,
      experience,
      experienceToNext: level < levels.length ? experienceToNext : null,
      health,
      maxHealth: Math.max(maxHealth, health),
      enrolledChapterIds: this.enrolled,
      completedChapterIds: this.passed,
      defeatedEncounterIds: this.defeated,
      battle: this.battle ? this.view(this.battle) : null,
    };
  }
}
