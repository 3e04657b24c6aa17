import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { PICTURE_FOLDER, PICTURE_PATH } from '../content';
import { invoke } from '../core/command';
import { Refusal } from '../core/errors';
import type { Services } from '../core/services';
import { contentTypeOf, MAX_PICTURE_BYTES, PictureCache, uploadPicture } from '../features/publishing/pictures';
import { bytesOf, FileName, queryOf, type AdminFiles } from './admin-files';
import { normaliseAddress } from './caller';
import { ROUTINE } from './monitor';

const FILE = new RegExp(`^${PICTURE_PATH}$`);
const UploadQuery = z.object({ name: FileName });

export function addPictureUploadRoute(http: FastifyInstance, services: Services, files: AdminFiles): void {
  http.post('/admin/pictures', files.guard('content.write', MAX_PICTURE_BYTES), async (request) => {
    const { name } = queryOf(request, UploadQuery);
    const caller = { actor: files.actorOf(request), address: normaliseAddress(request.ip) };
    const invocation = { ...caller, action: 'uploadPicture', audited: true, arguments: { name } };
    const picture = await invoke(services, invocation, (run) => uploadPicture(run, name, bytesOf(request)));
    return { ...picture, url: services.publicUrl() + picture.path };
  });
}

export function addPictureRoute(http: FastifyInstance, services: Services): void {
  const cache = new PictureCache(services);
  http.get<{ Params: { file: string } }>(`${PICTURE_FOLDER}:file`, ROUTINE, async ({ params, headers }, reply) => {
    const [, id = '', extension = ''] = FILE.exec(PICTURE_FOLDER + params.file) ?? [];
    const bytes = id && (await cache.get(id, extension));
    if (!bytes) {
      // It may be uploaded a moment later.
      void reply.header('cache-control', 'no-store');
      throw new Refusal('NOT_FOUND', 'There is no such picture.');
    }

    const etag = `"${params.file}"`;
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
  });
}
