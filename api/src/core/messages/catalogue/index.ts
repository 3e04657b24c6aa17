import { campaigns } from './campaigns';
import { commerce } from './commerce';
import { content } from './content';
import { core } from './core';
import { declarations } from './declarations';
import { economy } from './economy';
import { engagement } from './engagement';
import { identities } from './identities';
import { liveOps } from './live-ops';
import { messages } from './messages';
import { operations } from './operations';
import { players } from './players';
import { promotion } from './promotion';
import { publishing } from './publishing';
import { requests } from './requests';
import { scores } from './scores';
import { segments } from './segments';
import { reshape } from './reshape';
import { tables } from './tables';
import { team } from './team';
import { transfer } from './transfer';

export const PARTS = [
  campaigns,
  commerce,
  content,
  core,
  declarations,
  economy,
  engagement,
  identities,
  liveOps,
  messages,
  operations,
  players,
  promotion,
  publishing,
  requests,
  scores,
  segments,
  reshape,
  tables,
  team,
  transfer,
];

/** Every message of the core and the features, by key, in English and Simplified Chinese. */
export const CATALOGUE = {
  ...campaigns,
  ...commerce,
  ...content,
  ...core,
  ...declarations,
  ...economy,
  ...engagement,
  ...identities,
  ...liveOps,
  ...messages,
  ...operations,
  ...players,
  ...promotion,
  ...publishing,
  ...requests,
  ...scores,
  ...segments,
  ...reshape,
  ...tables,
  ...team,
  ...transfer,
};
