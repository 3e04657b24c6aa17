import { Field, ID, ObjectType } from 'type-graphql';
import { Collection } from '../../../content';
import { Help, Label, type Translated } from '../../../graphql/directives/decorators';
import { Amount, Decimal, Value } from './fields';

const LABELS = {
  health: ['Health', '生命'],
  mana: ['Mana', '法力'],
  attack: ['Attack', '攻击'],
  defence: ['Defence', '防御'],
  accuracy: ['Accuracy', '命中'],
  evasion: ['Evasion', '闪避'],
  critical: ['Critical', '暴击'],
  healthRecovery: ['Health recovery', '生命回复'],
} satisfies Record<string, Translated>;

type AttributeName = keyof typeof LABELS;
const NAMES = Object.keys(LABELS) as AttributeName[];

function Points(name: AttributeName) {
  return Amount(LABELS[name], { initial: 0, max: 1e12 });
}

function Weight(name: AttributeName, initial: number) {
  return Decimal(LABELS[name], { initial, max: 1000 });
}

@ObjectType()
@Label('Attributes', '属性')
export class Attributes {
  @Points('health') health!: number;
  @Points('mana') mana!: number;
  @Points('attack') attack!: number;
  @Points('defence') defence!: number;
  @Points('accuracy') accuracy!: number;
  @Points('evasion') evasion!: number;
  @Points('critical') critical!: number;
  @Points('healthRecovery') healthRecovery!: number;
}

export function AttributesField(help?: Translated) {
  return Value(() => Attributes, ['Attributes', '属性'], { initial: {}, help });
}

@Collection({
  plural: 'combatPowerWeights',
  label: ['Combat power weights', '战力权重'],
  pluralLabel: ['Combat power', '战力权重'],
  singleton: true,
  group: 'growth',
  icon: 'scale',
})
@Help(
  'Combat power is the sum of each attribute times its weight, rounded down.',
  '战力等于各项属性乘以其权重之和，向下取整。',
)
export class CombatPowerWeights {
  @Field(() => ID) id!: string;
  @Weight('health', 0.2) health!: number;
  @Weight('mana', 0.1) mana!: number;
  @Weight('attack', 4) attack!: number;
  @Weight('defence', 3) defence!: number;
  @Weight('accuracy', 2) accuracy!: number;
  @Weight('evasion', 2) evasion!: number;
  @Weight('critical', 5) critical!: number;
  @Weight('healthRecovery', 0) healthRecovery!: number;
}

function attributesFrom(valueOf: (name: AttributeName) => number): Attributes {
  const attributes = {} as Attributes;
  for (const name of NAMES) attributes[name] = Math.min(valueOf(name), Number.MAX_SAFE_INTEGER);
  return attributes;
}

export function sumAttributes(parts: Attributes[]): Attributes {
  return attributesFrom((name) => parts.reduce((sum, part) => sum + part[name], 0));
}

/** In binary, 100 × 0.29 is a hair under 29, which must not cost a point. */
export function roundDown(value: number): number {
  return Math.min(Math.floor(value + 1e-6), Number.MAX_SAFE_INTEGER);
}

export function scaleAttributes(attributes: Attributes, factor: number): Attributes {
  return attributesFrom((name) => roundDown(attributes[name] * factor));
}

export function combatPowerOf(attributes: Attributes, weights: CombatPowerWeights): number {
  return roundDown(NAMES.reduce((sum, name) => sum + attributes[name] * weights[name], 0));
}
