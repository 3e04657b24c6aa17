import type { Services } from '../../core/services';

/** Left to itself it follows the sample's pictures, so it goes away once a studio has replaced the sample game. */
export function isExampleGameOn({ config, content, modules }: Services): boolean {
  if (config.exampleGame !== 'auto') return config.exampleGame === 'on';
  return modules
    .flatMap(({ sample }) => sample?.playedFrom ?? [])
    .flatMap((plural) => content.live.table(plural).values())
    .some(({ imageUrl }) => typeof imageUrl === 'string' && imageUrl.startsWith('/assets/sample/'));
}
