/** What the headers and sheets of games are usually called. */
const WORDS = new Map(
  `名称:name 名字:name 名:name 标题:title 描述:description 说明:description 简介:summary 备注:note 文本:text 内容:content
  编号:id 序号:number 代码:code 类型:type 种类:kind 分类:category 分组:group 标签:tag 排序:order 顺序:order 图标:icon 图片:picture
  头像:avatar 模型:model 路径:path 资源:asset 音效:sound 特效:effect 效果:effect 颜色:colour 等级:level 星级:stars 品质:quality
  稀有度:rarity 难度:difficulty 价格:price 售价:sellPrice 数量:count 次数:times 权重:weight 重量:weight 概率:chance 几率:chance
  经验:exp 生命:health 血量:health 法力:mana 攻击:attack 防御:defence 伤害:damage 速度:speed 移动:move 暴击:critical 闪避:dodge
  命中:hit 战力:power 战斗力:power 力量:strength 敏捷:agility 智力:intellect 体力:stamina 属性:attribute 元素:element 范围:range
  距离:distance 冷却:cooldown 持续:duration 时长:duration 时间:time 日期:date 开始:start 结束:end 最大:max 最小:min 上限:max
  下限:min 初始:initial 基础:base 默认:default 成长:growth 消耗:cost 奖励:reward 掉落:drop 条件:condition 目标:target 解锁:unlock
  需要:required 所需:required 前置:previous 下一:next 升级:upgrade 进化:evolution 是否:is 可:can 启用:enabled 堆叠:stack
  出售:sell 购买:buy 交易:trade 使用:use 喜欢:favourite 喜爱:favourite 金币:gold 钻石:gems 货币:currency 道具:item 物品:item
  装备:equipment 武器:weapon 材料:material 配方:recipe 宠物:pet 坐骑:mount 玩具:toy 英雄:hero 角色:character 怪物:monster
  敌人:enemy 技能:skill 职业:profession 阵营:faction 卡牌:card 皮肤:skin 建筑:building 任务:quest 成就:achievement 活动:event
  关卡:stage 章节:chapter 地图:map 场景:scene 副本:dungeon 商店:shop 商品:product 对话:dialogue 通用:common 列表:list
  表: 配置: 的: 值: 力: 率:rate`
    .split(/\s+/)
    .map((entry) => entry.split(':') as [string, string]),
);

const WORD = new RegExp([...WORDS.keys()].toSorted((a, b) => b.length - a.length).join('|'), 'gu');

/** Word by word, or unchanged if any word is unknown, since half a name would mislead. */
export function inEnglish(name: string): string {
  const english = name.replace(WORD, (word) => ` ${WORDS.get(word)} `);
  return /\p{sc=Han}/u.test(english) ? name : english;
}
