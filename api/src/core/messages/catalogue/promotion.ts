export const promotion = {
  offerUnreadable: [
    'This is not what a source offers for a promotion. Both installations need the same version of Castellan.',
    '这不是来源提供的推送内容。两套安装需要使用相同版本的 Castellan。',
  ],
  promotedMeanwhile: [
    'Another promotion has landed meanwhile, so nothing was changed. Run the command again.',
    '期间已有另一次推送完成，未做任何更改。请重新运行命令。',
  ],
  sourceHasTable: [
    'The source has rows in {table}, which is not declared here. Deploy the same CONTENT_DIR and MODULES, or leave the table out.',
    '来源的 {table} 中有数据，但这里没有声明该表。请部署相同的 CONTENT_DIR 和 MODULES，或排除该表。',
  ],
  sourceHasFields: [
    'The source has fields in {table} that are not declared here: {fields}. Deploy the same CONTENT_DIR and MODULES, or leave the table out.',
    '来源的 {table} 中有这里未声明的字段：{fields}。请部署相同的 CONTENT_DIR 和 MODULES，或排除该表。',
  ],
  droppedTableHasRows: [
    'The source has deleted the table {table}, in which {count|row} would stay here, such as "{id}". Delete those, or leave out the table and its declaration.',
    '来源已删除表 {table}，但这里还会留下 {count} 行，例如“{id}”。请删除这些行，或排除该表及其声明。',
  ],
  keptValueHasNoField: [
    '"{address}" cannot be kept, since the source has removed its field. Take the removal, or leave out the declaration.',
    '来源已删除该字段，无法保留“{address}”。请采用来源的删除，或排除该声明。',
  ],
  changeSetHoldsRow: [
    '{row} has another change of the same value waiting in the change set "{note}". Publish or withdraw that, or leave the row out.',
    '{row} 的同一个值在变更集“{note}”中另有待发布的修改。请先发布或撤回该变更集，或排除该行。',
  ],
  choiceMatchesNothing: ['No conflict is at "{address}".', '“{address}”处没有冲突。'],
  choiceOnBothSides: ['"{address}" is both taken and kept.', '“{address}”不能同时采用来源的值和保留这里的值。'],
  leftOutIsUnknown: ['There is no table or row "{address}" to leave out.', '没有可排除的表或行“{address}”。'],
  nothingPromoted: ['Nothing was promoted. {problems}', '未推送任何内容。{problems}'],
  picturesNotCopied: ['{count|picture} must be uploaded first.', '需要先上传 {count} 张图片。'],
  promotionHasConflicts: ['{count|conflict} must be settled.', '还有 {count} 处冲突需要解决。'],
} as const;
