import { defineMessages } from '../../ui';

export const useTimeText = defineMessages(
  'timeInput',
  {
    zone: 'Time zone',
    skipped: 'The clocks skip this time. Which do you mean?',
    repeated: 'The clocks show this time twice. Which do you mean?',
    exact: 'The zone has changed. Confirm the time:',
  },
  {
    zone: '时区',
    skipped: '夏令时跳过了这个时间。你指的是哪一个？',
    repeated: '夏令时使这个时间出现两次。你指的是哪一个？',
    exact: '时区已更改，请确认时间：',
  },
);
