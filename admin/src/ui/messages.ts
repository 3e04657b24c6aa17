import { defineMessages } from './i18n';

export const useUiText = defineMessages(
  'ui',
  {
    close: 'Close',
    cancel: 'Cancel',
    retry: 'Try again',
    loading: 'Loading',
    failed: 'This could not be loaded',
    copy: 'Copy',
    copied: 'Copied',
    copyFailed: 'Select the text and copy it by hand.',
    justNow: 'just now',
    loadMore: 'Show more',
    notifications: 'Notifications',
  },
  {
    close: '关闭',
    cancel: '取消',
    retry: '重试',
    loading: '加载中',
    failed: '加载失败',
    copy: '复制',
    copied: '已复制',
    copyFailed: '请选中文字后手动复制。',
    justNow: '刚刚',
    loadMore: '显示更多',
    notifications: '通知',
  },
);
