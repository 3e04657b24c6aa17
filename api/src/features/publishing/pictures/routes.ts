import * as z from 'zod';
import { PICTURE_FOLDER, PICTURE_PATH } from '../../../content';
import { invoke } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { bytesOf, FileName, queryOf, type Route } from '../../../routing';
import { contentTypeOf, MAX_PICTURE_BYTES } from './files';
import { uploadPicture } from './upload-picture';

const FILE = new RegExp(`^${PICTURE_PATH}$`);
const UploadQuery = z.object({ name: FileName });

export const uploadRoute: Route = {
  method: 'POST',
  path: '/admin/pictures',
  access: 'content.write',
  fileBytes: MAX_PICTURE_BYTES,
  async answer({ services, actor, caller: { address } }, request) {
    const { name } = queryOf(request, UploadQuery);
    const invocation = { actor, address, action: 'uploadPicture', audited: true, arguments: { name } };
    const picture = await invoke(services, invocation, (run) => uploadPicture(run, name, bytesOf(request)));
    return { ...picture, url: services.publicUrl() + picture.path };
  },
};

export const pictureRoute: Route = {
  method: 'GET',
  path: `${PICTURE_FOLDER}:file`,
  access: 'picture',
  async answer({ services }, { params, headers }, reply) {
    const { file } = params as { file: string };
    const [, id = '', extension = ''] = FILE.exec(PICTURE_FOLDER + file) ?? [];
    const bytes = id && (await services.pictures?.get(id, extension));
    if (!bytes) {
      // It may be uploaded a moment later.
      void reply.header('cache-control', 'no-store');
      throw new Refusal('NOT_FOUND', say('noSuchPicture'));
    }

    const etag = `"${file}"`;
    void reply.headers({
      etag,
      'cache-control': 'public, max-age=31536000, immutable',
      // A valid picture can also be valid HTML, and it shares the console's origin.
      'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
      'x-content-type-options': 'nosniff',
      'cross-origin-resource-policy': 'cross-origin',
    });
    if (headers['if-none-match']?.includes(etag)) return reply.code(304).send();
    return reply.type(contentTypeOf(extension)).send(bytes);
  },
};
