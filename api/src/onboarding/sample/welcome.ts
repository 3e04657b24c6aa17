export const WELCOME = {
  title: 'Welcome to the sample game',
  body: [
    'Join the two pictures to make one word. A hint costs a life, and a new level cleared earns one.',
    'Win quiz battles for coins, and spend them in the mall or on chapters.',
    'Everything here comes from the console. Edit a level there and publish it, and the game changes as you watch.',
  ].join('\n\n'),
  translations: [
    {
      locale: 'zh',
      title: '欢迎来到示例游戏',
      body: [
        '把两幅图拼成一个英文单词。查看提示消耗一条生命，首次通关奖励一条。',
        '赢得答题对战可获得金币，用于商城购物或报名章节。',
        '这里的一切都来自控制台。在那里修改一个关卡并发布，游戏会立即更新。',
      ].join('\n\n'),
    },
  ],
};
