import { warningAt, type PublishCheck, type Row, type Shape } from '../../../content';
import { flatMapPaced } from '../../../core/pace';
import { textsIn } from './texts-in';

function isInPicture(shape: Shape, [name, ...rest]: string[]): boolean {
  const field = shape.fields.find((candidate) => candidate.name === name);
  if (!field || field.isPicture) return Boolean(field);
  return field.type.kind === 'object' && isInPicture(field.type, field.list ? rest.slice(1) : rest);
}

function canBeFetched(text: string): boolean {
  if (text.includes('\\')) return false;
  return text.startsWith('/') || (/^(https?:\/\/|data:image\/)/i.test(text) && URL.canParse(text));
}

const unfetchableIn = (shape: Shape, row: Row | null) =>
  textsIn(row).filter(({ path, text }) => text !== '' && isInPicture(shape, path.split('.')) && !canBeFetched(text));

/** Only a warning, since a game may look such a name up among the files that it ships with. */
export const picturesHaveAddresses: PublishCheck = async ({ next, changes }) => {
  const warnings = await flatMapPaced(changes, ({ collection: plural, before, data }) => {
    const collection = next.model.get(plural);
    const known = new Set(unfetchableIn(collection, before).map(({ text }) => text));
    return unfetchableIn(collection, data)
      .filter(({ text }) => !known.has(text))
      .map(({ path }) =>
        warningAt(collection, data, {
          rule: 'pictureAddress',
          path,
          text: [
            'is not an address that a client can fetch: upload the picture, or start with https:// or /',
            '不是客户端可以获取的地址：请上传图片，或以 https:// 或 / 开头',
          ],
        }),
      );
  });
  return { warnings };
};
