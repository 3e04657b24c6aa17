import * as z from 'zod';
import { say } from '../../../core/messages';
import { bytesOf, FileName, forZod, queryOf, type Route } from '../../../routing';
import { MAX_FILE_BYTES } from '../../../tables';
import { exportContent } from './export-content';
import { storeImportFile } from './import-files';

const CONTENT_TYPES = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
  json: 'application/json; charset=utf-8',
};

const UploadQuery = z.object({
  name: FileName,
  encoding: z
    .string(forZod(say('mustBeEncoding')))
    .max(40, forZod(say('mustBeEncoding')))
    .optional(),
});

const ExportQuery = z.object({
  collections: z
    .string(forZod(say('mustBePlurals')))
    .default('')
    .transform((list) => list.split(',').filter(Boolean)),
  format: z.enum(['xlsx', 'csv', 'json'], forZod(say('mustBeFormat'))).default('xlsx'),
  source: z.enum(['draft', 'live'], forZod(say('mustBeSource'))).default('draft'),
  stamped: z.stringbool(forZod(say('mustBe', { expected: say('trueOrFalse') }))).default(true),
});

export const uploadRoute: Route = {
  method: 'POST',
  path: '/admin/imports',
  access: 'content.write',
  fileBytes: MAX_FILE_BYTES,
  async answer({ services }, request) {
    const { name, encoding } = queryOf(request, UploadQuery);
    return { fileId: await storeImportFile(services, name, bytesOf(request), encoding) };
  },
};

export const exportRoute: Route = {
  method: 'GET',
  path: '/admin/exports',
  access: 'content.read',
  async answer({ services }, request, reply) {
    const query = queryOf(request, ExportQuery);
    const file = await exportContent(services, query);
    // By now a name is known to be a collection's, so it is safe in a header.
    const name = query.collections.length === 1 ? query.collections[0] : 'content';
    const disposition = `attachment; filename="${name}.${query.format}"`;
    return reply
      .headers({ 'content-type': CONTENT_TYPES[query.format], 'content-disposition': disposition })
      .send(file);
  },
};
