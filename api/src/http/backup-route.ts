import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Services } from '../core/services';
import { downloadBackup } from '../features/operations/backups';
import { FileName, queryOf, type AdminFiles } from './admin-files';
import { normaliseAddress } from './caller';

export function addBackupRoute(http: FastifyInstance, services: Services, files: AdminFiles): void {
  http.get('/admin/backup-file', files.guard('owner'), async (request, reply) => {
    const { name } = queryOf(request, z.object({ name: FileName }));
    const caller = { actor: files.actorOf(request), address: normaliseAddress(request.ip) };
    const { bytes, content } = await downloadBackup(services, caller, name);
    return reply
      .headers({
        'content-type': 'application/octet-stream',
        'content-length': bytes,
        'content-disposition': `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"`,
        'cache-control': 'no-store',
      })
      .send(content);
  });
}
