import { useLanguageName } from '../../../console';
import { Badge, Button, Card, IconButton, Progress, Table, Td, Th, Tr } from '../../../ui';
import { useText } from './messages';

interface LanguageTableProps {
  chosen: { tag: string; untranslatedCount: number }[];
  textCount: number;
  busy?: boolean;
  onMakeMain?: (tag: string) => void;
  onRemove?: (tag: string) => void;
}

export function LanguageTable({ chosen, textCount, busy, onMakeMain, onRemove }: LanguageTableProps) {
  const t = useText();
  const nameOf = useLanguageName();
  return (
    <Card flush>
      <Table label={t('title')}>
        <thead>
          <tr>
            <Th>{t('language')}</Th>
            <Th className="w-1/3">{t('progress')}</Th>
            <td className="bg-subtle" />
          </tr>
        </thead>
        <tbody>
          {chosen.map(({ tag, untranslatedCount }, at) => {
            const done = textCount - untranslatedCount;
            return (
              <Tr key={tag}>
                <Td>
                  <span className="flex items-center gap-2 whitespace-nowrap">
                    <span className="font-medium">{nameOf(tag)}</span>
                    <code className="text-xs text-muted">{tag}</code>
                    {at === 0 && <Badge tone="accent">{t('main')}</Badge>}
                  </span>
                </Td>
                <Td className="pt-3 text-xs tabular-nums">
                  <Progress
                    label={t('share', { done: done.toLocaleString('en'), total: textCount.toLocaleString('en') })}
                    value={done}
                    max={textCount || 1}
                  />
                </Td>
                <Td>
                  <span className="flex items-center justify-end gap-1">
                    {at > 0 && onMakeMain && (
                      <Button variant="ghost" disabled={busy} onClick={() => onMakeMain(tag)}>
                        {t('makeMain')}
                      </Button>
                    )}
                    {at > 0 && onRemove && (
                      <IconButton
                        label={t('remove', { name: nameOf(tag) })}
                        icon="x"
                        disabled={busy}
                        onClick={() => onRemove(tag)}
                      />
                    )}
                  </span>
                </Td>
              </Tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}
