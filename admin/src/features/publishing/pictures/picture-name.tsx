import { useQuery } from '@apollo/client/react';
import { useRuleMessage } from '../../../console';
import { PictureQuery } from './picture-query';

/** Which uploaded picture a path stands for, since its hash tells nobody. */
export function PictureName({ id }: { id: string }) {
  const ruleMessage = useRuleMessage();
  const { data } = useQuery(PictureQuery, { variables: { id } });
  if (!data) return null;
  if (!data.picture) return <span className="text-warning">{ruleMessage({ rule: 'missingPicture' })}</span>;
  const { name, width, height } = data.picture;
  return (
    <span className="truncate text-muted">
      {name} · {width} × {height}
    </span>
  );
}
