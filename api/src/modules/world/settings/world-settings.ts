import { Field, ID } from 'type-graphql';
import { Collection } from '../../../content';
import { Help, type Translated } from '../../../graphql/directives/decorators';
import { Amount, Decimal, Whole } from '../../rpg';

export const MOST_PLAYERS_ON_A_MAP = 1000;

const Share = (label: Translated, initial: number, help?: Translated) => Decimal(label, { initial, max: 1, help });
const Length = (label: Translated, initial: number, help?: Translated) => Decimal(label, { initial, max: 1e6, help });
const Seconds = (label: Translated, initial: number, help?: Translated) =>
  Decimal(label, { initial, max: 86_400, help });

@Collection({
  plural: 'worldSettings',
  label: ['World settings', '世界设置'],
  pluralLabel: ['World settings', '世界设置'],
  singleton: true,
  group: 'world',
  icon: 'globe',
})
@Help(
  'How players move, fight and recover on the maps. A publish applies at once to the maps that are running.',
  '玩家在地图上移动、战斗和恢复的规则。发布后立即对运行中的地图生效。',
)
export class WorldSettings {
  @Field(() => ID)
  id!: string;

  @Length(['Player speed', '玩家速度'], 12, ["In the map's units a second.", '单位为每秒移动的地图距离。'])
  playerSpeed!: number;

  @Decimal(['Movement slack (seconds)', '移动宽限（秒）'], {
    initial: 1,
    min: 0.1,
    max: 10,
    help: ['So much walking may arrive at once after a slow network.', '网络延迟后，最多可一次补上这么长时间的移动。'],
  })
  moveSlackSeconds!: number;

  @Share(['Mana recovered a second', '每秒法力回复'], 0.05, [
    'A share of full mana. Health recovers by its attribute.',
    '占法力上限的比例。生命按“生命回复”属性恢复。',
  ])
  manaRecovery!: number;

  @Seconds(['Wait to revive in place (seconds)', '原地复活等待（秒）'], 10)
  reviveInPlaceSeconds!: number;

  @Share(['Health after reviving in place', '原地复活后的生命比例'], 0.5, [
    'The revive point restores all of it.',
    '在复活点复活则完全恢复。',
  ])
  reviveInPlaceHealth!: number;

  @Decimal(['Weight of defence', '防御权重'], {
    initial: 1,
    max: 1000,
    help: [
      'Damage is attack × power × attack ÷ (attack + defence × this weight).',
      '伤害 = 攻击 × 威力 × 攻击 ÷（攻击 + 防御 × 此权重）。',
    ],
  })
  defenceWeight!: number;

  @Share(['Damage spread', '伤害浮动'], 0.1, ['At 0.1, from 90% to 110%.', '0.1 表示在 90% 到 110% 之间浮动。'])
  damageSpread!: number;

  @Share(['Miss chance for a point of evasion', '每点闪避的未命中率'], 0.01, [
    "Only evasion above the attacker's accuracy counts.",
    '只计算超出攻击方命中的部分。',
  ])
  missChancePerPoint!: number;

  @Share(['Highest miss chance', '未命中率上限'], 0.6)
  maxMissChance!: number;

  @Share(['Critical chance for a point', '每点暴击的暴击率'], 0.01)
  criticalChancePerPoint!: number;

  @Share(['Highest critical chance', '暴击率上限'], 0.5)
  maxCriticalChance!: number;

  @Decimal(['Critical multiplier', '暴击倍率'], { initial: 1.5, min: 1, max: 100 })
  criticalMultiplier!: number;

  @Share(['Damage left by a block', '格挡后的伤害比例'], 0.5)
  blockedDamage!: number;

  @Length(['Chase range', '追击范围'], 30, [
    'A monster gives up on a player who is so far outside its spawn area.',
    '玩家离开刷怪区域超过此距离后，怪物放弃追击。',
  ])
  chaseRange!: number;

  @Share(['Wandering speed', '游荡速度'], 0.4, ["A share of the monster's speed.", '占怪物速度的比例。'])
  wanderSpeed!: number;

  @Seconds(['Rest between wanderings (seconds)', '游荡间歇（秒）'], 4)
  wanderRestSeconds!: number;

  @Seconds(['A dead monster stays (seconds)', '怪物尸体停留（秒）'], 1)
  corpseSeconds!: number;

  @Share(["A party mate's share", '队友经验比例'], 0.5, [
    'Of the experience that the kill would have given them.',
    '占该次击杀本应给予队友的经验的比例。',
  ])
  partyShare!: number;

  @Amount(['Idle experience', '挂机经验'], {
    initial: 0,
    max: 1e12,
    help: ['For being alive on a map. 0 gives none.', '在地图上存活即可获得，0 表示关闭。'],
  })
  idleExperience!: number;

  @Whole(['Idle experience every (seconds)', '挂机经验间隔（秒）'], { initial: 60, min: 1, max: 86_400 })
  idleSeconds!: number;

  @Seconds(['Drops stay (seconds)', '掉落物保留（秒）'], 120)
  dropSeconds!: number;

  @Length(['Pick-up range', '拾取范围'], 6)
  pickUpRange!: number;

  @Length(['Hits are shown within', '伤害显示范围'], 60, [
    'A player is told of the blows that land so near.',
    '玩家只会收到此距离内的攻击信息。',
  ])
  hitSightRange!: number;

  @Whole(['Players on one map', '单张地图人数上限'], { initial: 300, min: 1, max: MOST_PLAYERS_ON_A_MAP })
  maxPlayers!: number;

  @Whole(['A ticket lasts (seconds)', '入场票有效期（秒）'], { initial: 30, min: 1, max: 600 })
  ticketSeconds!: number;

  @Whole(['Update every (milliseconds)', '同步间隔（毫秒）'], { initial: 200, min: 50, max: 1000 })
  updateMilliseconds!: number;

  @Whole(['Messages a second', '每秒消息上限'], {
    initial: 70,
    min: 10,
    max: 1000,
    help: ['A client that keeps sending more is disconnected.', '持续超过此速率的客户端会被断开。'],
  })
  messagesPerSecond!: number;
}
