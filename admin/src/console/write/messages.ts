import { defineMessages } from '../../ui';

export const useWriteText = defineMessages(
  'write',
  {
    unknown:
      'The server did not answer, so this may or may not have been done. The top of the page will say which. Trying again here, unchanged, cannot do it twice.',
    carriedOut: 'The server did not answer, but this was done. There is no need to do it again.',
    secretLost: 'This was done, but the answer was lost, and with it what is shown only once. You will need a new one.',
    notCarriedOut: 'The server did not answer, and nothing was changed. Try again.',
    stillAsking: '“{{action}}” got no answer. Finding out whether it was done: do not start it again yet.',
    wasDone: '“{{action}}” got no answer, but it was done. The page now shows the result.',
    wasNotDone: '“{{action}}” got no answer, and was not done. Nothing was changed.',
    dismiss: 'Dismiss',
  },
  {
    unknown: '服务器没有响应，尚不确定此操作是否已执行，结果会显示在页面顶部。在此处原样重试不会重复执行。',
    carriedOut: '服务器没有响应，但此操作已执行，无需再次操作。',
    secretLost: '此操作已执行，但响应丢失，其中只显示一次的内容也随之丢失，需要重新生成。',
    notCarriedOut: '服务器没有响应，未做任何更改，请重试。',
    stillAsking: '“{{action}}”没有收到响应，正在确认是否已执行，请先不要重新操作。',
    wasDone: '“{{action}}”没有收到响应，但已执行。页面已显示最新结果。',
    wasNotDone: '“{{action}}”没有收到响应，也未执行，未做任何更改。',
    dismiss: '知道了',
  },
);
