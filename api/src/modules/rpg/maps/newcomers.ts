import { Field, ID } from 'type-graphql';
import { Collection } from '../../../content';
import { Help, Widget } from '../../../graphql/directives/decorators';
import { Reward } from '../../../features/economy/rewards';
import { NamedRow, Ref, Refs, SortOrder, Value } from '../rules';

@Collection({
  plural: 'starterKit',
  label: ['Starter kit', '新手礼包'],
  pluralLabel: ['Starter kit', '新手礼包'],
  singleton: true,
  group: 'world',
  icon: 'backpack',
})
@Help(
  'What a new character starts with. One that replaces a deleted character gets only the map.',
  '新角色的初始配置。删除角色后重新创建的角色只会获得初始地图。',
)
export class StarterKit {
  @Field(() => ID)
  id!: string;

  @Ref('GameMap', ['First map', '初始地图'], { optional: true })
  mapId!: string | null;

  @Refs('Item', ['Worn equipment', '初始装备'], {
    help: ['In each slot, the character wears the first piece that suits it.', '每个部位穿戴第一件符合条件的装备。'],
  })
  equipmentIds!: string[];

  @Refs('Skill', ['Known skills', '初始技能'], {
    help: ['Those of other classes are left out.', '其他职业的技能会被忽略。'],
  })
  skillIds!: string[];

  @Value(() => Reward, ['Currencies and items', '货币和物品'], { optional: true })
  reward!: Reward | null;
}

@Collection({
  plural: 'tutorialSteps',
  label: ['Tutorial step', '引导步骤'],
  pluralLabel: ['Tutorial', '新手引导'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'world',
  icon: 'footprints',
})
@Help('Shown by the client, which keeps the current step in its save.', '由客户端展示，当前步骤保存在客户端的存档中。')
export class TutorialStep extends NamedRow {
  @Value(() => String, ['Text', '文本'])
  @Widget('multiline')
  text!: string;

  @Value(() => String, ['Points at', '指向'], {
    optional: true,
    maxLength: 200,
    help: ["The client's own name for a button or a panel.", '客户端中按钮或面板的名称。'],
  })
  anchor!: string | null;

  @Ref('Npc', ['Speaker', '讲述者'], { optional: true })
  npcId!: string | null;

  @SortOrder()
  sortOrder!: number;
}
