import type { Types } from '../../../../console';
import { formatTime, useLanguage } from '../../../../ui';
import { useCampaignText } from '../messages';

/** The fields that an experiment has too. */
export type Campaign = Omit<Types['Campaign'], '__typename'>;

/** What a colleague has asked for. */
export function Request({ campaign }: { campaign: Campaign }) {
  const t = useCampaignText();
  const language = useLanguage();
  const { request, changeSets, timeZone } = campaign;
  if (!request) return null;
  const time = (value?: string | null) => (value ? formatTime(value, language, timeZone ?? undefined) : t('noEnd'));
  const set = changeSets.find(({ id }) => id === request.changeSetId);
  const wishes = [
    set && t('reachEveryone', { count: set.changeCount }),
    set?.armName && t('ofArm', { name: set.armName }),
    request.percent !== campaign.percent && t('asksPercent', { from: campaign.percent, to: request.percent }),
    request.endsAt !== campaign.endsAt && t('asksEnd', { from: time(campaign.endsAt), to: time(request.endsAt) }),
    request.repeatsUntil !== campaign.repeatsUntil &&
      t('asksRepeats', { from: time(campaign.repeatsUntil), to: time(request.repeatsUntil) }),
  ];
  return (
    <div className="space-y-1">
      {wishes.map(
        (wish) =>
          wish && (
            <p key={wish} className="font-medium">
              {wish}
            </p>
          ),
      )}
      <p>{t('because', { name: request.askerName, reason: request.reason })}</p>
    </div>
  );
}
