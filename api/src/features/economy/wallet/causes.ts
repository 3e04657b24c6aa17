import { declareOptionalValues, type ContentModel } from '../../../content';
import { declareEnum, type Translated } from '../../../graphql/directives/decorators';

interface CauseSpec {
  label: Translated;
  subjects?: string;
  needs?: string;
}

/** Each cause's name, and the collection that its subject is a row of. It is off without that, or without what it `needs`. */
const CAUSES = {
  STARTING_BALANCE: { label: ['Starting balance', '初始余额'] },
  ADJUSTMENT: { label: ['Adjustment', '人工调整'] },
  GRANT: { label: ['Grant', '发放奖励'] },
  PURCHASE: { label: ['Purchase', '购买'], subjects: 'mallPrices' },
  REFUND: { label: ['Refund', '退款'], subjects: 'mallPrices' },
  REPAIR: { label: ['Repair', '事故修复'] },
  ITEM_USE: { label: ['Used an item', '使用物品'], subjects: 'items' },
  HINT: { label: ['Hint', '提示'], subjects: 'levels' },
  LEVEL_CLEAR: { label: ['Cleared a level', '通关'], subjects: 'levels' },
  BATTLE: { label: ['Won a battle', '战斗胜利'], subjects: 'encounters' },
  RECOVERY: { label: ['Recovered health', '恢复生命'], needs: 'encounters' },
  ENROLMENT: { label: ['Enrolment', '章节报名'], subjects: 'chapters' },
  MAIL: { label: ['Mail', '邮件附件'] },
  STARTER_KIT: { label: ['Starter kit', '新手礼包'], needs: 'starterKit' },
  RECYCLING: { label: ['Recycled an item', '回收物品'], subjects: 'items', needs: 'equipmentBases' },
  SKILL: { label: ['Skill', '技能'], subjects: 'skills' },
  TIER: { label: ['Tier', '阶位'], subjects: 'growthTiers' },
  OUTFIT: { label: ['Outfit', '时装'], subjects: 'outfits' },
  KILL: { label: ['Kill', '击杀'], subjects: 'monsters' },
  QUEST: { label: ['Quest', '任务'], subjects: 'quests' },
  ACHIEVEMENT: { label: ['Achievement', '成就'], subjects: 'achievements' },
} satisfies Record<string, CauseSpec>;

export type LedgerCause = keyof typeof CAUSES;

const mapCauses = <Value>(valueOf: (cause: LedgerCause) => Value) =>
  Object.fromEntries((Object.keys(CAUSES) as LedgerCause[]).map((cause) => [cause, valueOf(cause)])) as Record<
    LedgerCause,
    Value
  >;

export const LedgerCause = mapCauses((cause) => cause);
declareEnum(
  'LedgerCause',
  LedgerCause,
  mapCauses((cause): Translated => CAUSES[cause].label),
);

/** The causes of modules that are off. Their entries stay, and are shown as `OTHER`. */
export function absentCauses(model: ContentModel): string[] {
  return Object.entries<CauseSpec>(CAUSES).flatMap(([cause, { subjects, needs = subjects }]) =>
    needs && !model.find(needs) ? cause : [],
  );
}
declareOptionalValues('LedgerCause', absentCauses);

export const labelOfCause = (cause: LedgerCause): Translated => CAUSES[cause].label;

export function collectionOfSubjects(cause: string): string | undefined {
  return (CAUSES as Partial<Record<string, CauseSpec>>)[cause]?.subjects;
}

/** Why a balance changes. */
export interface Cause {
  cause: LedgerCause;
  /** The row of content that it is for. */
  subjectId?: string;
  /** The purchase, battle or mail that it belongs to. */
  recordId?: string;
  /** From `writeNote`, when staff are behind it. */
  noteId?: string;
}
