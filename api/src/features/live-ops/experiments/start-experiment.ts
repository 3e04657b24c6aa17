import type { Command } from '../../../core/command';
import type { Campaign } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Currency } from '../../economy/wallet';
import { startCampaign, type CampaignArgs } from '../../publishing/campaigns';
import type { ExperimentInput } from './types';

export async function startExperiment(
  command: Command,
  { metric, currencyId, armName, paused, ...audience }: ExperimentInput,
  selection: CampaignArgs,
): Promise<Campaign> {
  const spec = command.catalog.metrics[metric];
  if (!spec?.isOffered) throw invalidField('input.metric', say('metricIsOff'));
  if (spec.needsCurrency && !currencyId) throw invalidField('input.currencyId', say('metricNeedsCurrency'));
  if (!spec.needsCurrency && currencyId) throw invalidField('input.currencyId', say('metricHasNoCurrency'));
  // The control could not spend one that only an arm brings.
  if (currencyId && !command.release.find(Currency, currencyId))
    throw invalidField('input.currencyId', say('mustBePublishedCurrency'));
  return startCampaign(command, audience, selection, { metric, currencyId, armName, paused });
}
