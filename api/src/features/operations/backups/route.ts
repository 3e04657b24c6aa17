import * as z from 'zod';
import { FileName, queryOf, type Route } from '../../../routing';
import { downloadBackup } from './download';

export const downloadRoute: Route = {
  method: 'GET',
  path: '/admin/backup-file',
  access: 'owner',
  async answer({ services, actor, caller }, request, reply) {
    const { name } = queryOf(request, z.object({ name: FileName }));
    const { bytes, content } = await downloadBackup(services, { actor, address: caller.address }, name);
    return reply
      .headers({
        'content-type': 'application/octet-stream',
        'content-length': bytes,
        'content-disposition': `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"`,
      })
      .send(content);
  },
};
