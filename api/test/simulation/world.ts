import { editor, level } from '../helpers/content';
import type { TestServer } from '../harness';
import { times } from '../helpers/player';
import { pick, type Random } from '../schema-driven/examples';
import { chapter, encounter, livesOffer, QUESTIONS } from './gamer';

export const IDS = {
  level: times(6, (index) => `level-${index + 1}`),
  encounter: times(8, (index) => `encounter-${index}`),
  chapter: times(4, (index) => `chapter-${index}`),
  mallPrice: times(2, (index) => `offer-${index}`),
};

/** An operator who publishes at random, with a plain copy of what each release holds. */
export class World {
  content = { level: {}, encounter: {}, chapter: {}, mallPrice: {}, settings: {} };
  seconds = 0;
  /** The id in the server's latest result, which the model cannot foresee. */
  newId?: string;
  private readonly releases = [];
  private readonly edit;

  constructor(
    private readonly server: TestServer,
    private readonly random: Random,
  ) {
    this.edit = editor(server.owner);
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  wait(seconds: number): void {
    this.seconds += seconds;
    this.server.clock.advance(seconds * 1000);
  }

  async open(): Promise<void> {
    for (const [type, ids] of Object.entries(IDS)) for (const id of ids) await this.write(type, id);
    await this.publish();
  }

  async change(): Promise<void> {
    if (this.releases.length > 1 && this.random() < 0.25) {
      const { version, content } = pick(this.random, this.releases.slice(0, -1));
      this.content = content;
      this.releases.push({ version: await this.edit.rollback(version), content });
      return;
    }
    this.content = structuredClone(this.content);
    for (const [type, ids] of Object.entries(IDS)) {
      const id = pick(this.random, ids);
      if (this.content[type][id] && this.random() < 0.3) {
        await this.edit.remove(type, id);
        Reflect.deleteProperty(this.content[type], id);
      } else await this.write(type, id);
    }
    await this.publish();
  }

  private async write(type: string, id: string): Promise<void> {
    const row = this.draw(type, id);
    if (this.content[type][id]) await this.edit.update(type, id, { ...row, id: undefined });
    else await this.edit.create(type, row);
    this.content[type][id] = row;
  }

  private draw(type: string, id: string) {
    const questions = this.random() < 0.5 ? QUESTIONS : QUESTIONS.toReversed();
    if (type === 'level') return level(IDS.level.indexOf(id) + 1, { sortOrder: this.between(1, 9) });
    if (type === 'mallPrice') return livesOffer(id, this.between(1, 12), this.between(1, 4));
    if (type === 'chapter') {
      return chapter(id, { questions, price: this.between(0, 20), rewardExperience: this.between(0, 40) });
    }
    return encounter(id, { questions, hearts: this.between(1, 3), rewardCoins: this.between(0, 15) });
  }

  private async publish(): Promise<void> {
    this.content.settings = {
      hintCost: this.between(0, 6),
      clearReward: this.between(0, 2),
      payReplays: this.random() < 0.6,
      replayCooldownSeconds: pick(this.random, [0, 60, 600]),
      wrongAnswerDamage: this.between(3, 12),
      recoverPrice: this.between(0, 8),
      recoverHealth: this.between(1, 20),
      adventureLevels: times(this.between(1, 4), () => ({
        maxHealth: this.between(5, 25),
        experienceToNext: this.between(10, 40),
      })),
    };
    await this.edit.settings(this.content.settings);
    this.releases.push({ version: await this.edit.publish(), content: this.content });
  }
}
