import { action, detail, errorDetails, RowUserList, type RowUser } from '../../../console';
import { asText, type Text } from '../../../fields';
import { Alert, CopyButton, formatSize, Time, useLanguage } from '../../../ui';
import { useText } from './messages';
import { PictureUses } from './picture-uses';

const address = (name: 'path' | 'url', label: Text) => ({
  name,
  label,
  Cell: function Address({ row }: { row: Record<typeof name, string> }) {
    return (
      <span className="flex items-center gap-1">
        <code className="min-w-0 flex-1 text-xs break-all">{row[name]}</code>
        <CopyButton text={row[name]} name={label[useLanguage()]} />
      </span>
    );
  },
});

export const pictureDetail = detail('Picture', {
  wide: false,
  offers: [
    {
      mutation: 'deletePicture',
      label: { en: 'Delete', zh: '删除' },
      icon: 'trash-2',
      look: 'danger',
      args: ({ id }) => ({ id }),
    },
  ],
  main: [
    ({ record }) => (
      <div className="grid min-h-64 place-items-center rounded-lg border bg-[repeating-conic-gradient(var(--color-hover)_0_25%,var(--color-surface)_0_50%)] bg-size-[20px_20px] p-4">
        <img src={record.path} alt={record.name} className="max-h-[28rem] max-w-full" />
      </div>
    ),
    PictureUses,
  ],
  side: [
    {
      layout: 'columns',
      facts: [
        { name: 'width', label: { en: 'Dimensions', zh: '尺寸' }, Cell: ({ row }) => `${row.width} × ${row.height}` },
        { name: 'size', Cell: ({ row }) => formatSize(row.size) },
        { name: 'format', Cell: ({ row }) => row.format.toUpperCase() },
        {
          name: 'uploaderName',
          Cell: ({ row }) => (
            <>
              <p>{row.uploaderName}</p>
              <Time value={row.uploadedAt} />
            </>
          ),
        },
        address('path', { en: 'Path for content', zh: '内容中使用的路径' }),
        address('url', { en: 'Address', zh: '地址' }),
      ],
    },
  ],
});

function InUse({ users }: { users: RowUser[] }) {
  const t = useText();
  return (
    <>
      <Alert title={t('inUse')}>{t('inUseHelp')}</Alert>
      <div className="rounded-lg border">
        <RowUserList users={users} />
      </div>
    </>
  );
}

export const deletePicture = action('deletePicture', {
  title: ({ name }) => ({ en: `Delete ${asText(name)}?`, zh: `删除 ${asText(name)}？` }),
  help: ({ size }) => ({
    en: `This frees ${formatSize(Number(size))} and cannot be undone. Its address stops working at once.`,
    zh: `将释放 ${formatSize(Number(size))}，且无法撤销。图片地址会立即失效。`,
  }),
  askWhy: { en: 'Say why, for the audit log.', zh: '请填写原因，以记入审计日志。' },
  confirm: { en: 'Delete', zh: '删除' },
  danger: true,
  refusal(error) {
    const { users } = errorDetails(error);
    return users && <InUse users={users} />;
  },
  done: { en: 'Picture deleted', zh: '图片已删除' },
});
