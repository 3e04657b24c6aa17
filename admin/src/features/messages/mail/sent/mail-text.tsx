import { useLanguageName, type PartProps } from '../../../../console';
import { asList, asRow, asText } from '../../../../fields';
import { Card } from '../../../../ui';
import { useMailText } from '../messages';

export function MailText({ record: mail }: PartProps) {
  const t = useMailText();
  const nameOf = useLanguageName();
  const texts = [mail, ...asList(mail.translations).map(asRow)];
  return (
    <Card flush title={t('message')}>
      <div className="divide-y">
        {texts.map(({ locale, title, body }) => {
          const tag = asText(locale);
          return (
            <div key={tag} className="flex gap-x-4 gap-y-1 p-4 max-sm:flex-col">
              {texts.length > 1 && (
                <p className="shrink-0 text-muted sm:w-28">{tag ? nameOf(tag) : t('defaultText')}</p>
              )}
              <div lang={tag || undefined} dir="auto" className="min-w-0 flex-1 space-y-1 wrap-anywhere">
                <p className="font-semibold">{asText(title)}</p>
                <p className="whitespace-pre-wrap">{asText(body)}</p>
              </div>
            </div>
          );
        })}
      </div>
    </Card>
  );
}
