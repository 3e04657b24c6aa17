import { useQuery } from '@apollo/client/react';
import { graphql } from '../../generated';
import { ButtonLink, defineMessages } from '../../ui';

const ExampleGameQuery = graphql(`
  query ExampleGame {
    exampleGameUrl
  }
`);

const useText = defineMessages('exampleGame', { play: 'Example game' }, { play: '示例游戏' });

export function PlayLink() {
  const t = useText();
  const url = useQuery(ExampleGameQuery).data?.exampleGameUrl;
  if (!url) return null;
  return (
    <ButtonLink to={new URL(url, location.href).href} target="_blank" variant="ghost" size="sm" icon="smartphone">
      <span className="max-sm:sr-only">{t('play')}</span>
    </ButtonLink>
  );
}
