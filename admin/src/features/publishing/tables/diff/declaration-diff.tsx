import type { ComponentProps } from 'react';
import type { ChangeView } from '../../../../console';
import { asText } from '../../../../fields';
import { DesignDiff } from './design-diff';

export default function DeclarationDiff({ changes }: ComponentProps<ChangeView['Diff']>) {
  const change = changes.find(({ field }) => field === 'sdl');
  return change ? <DesignDiff before={asText(change.before)} after={asText(change.after)} /> : null;
}
