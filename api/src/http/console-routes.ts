import helmet from '@fastify/helmet';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../core/paths';
import { ROUTINE } from '../routing';

const CONTENT_POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  connectSrc: ["'self'"],
  // A studio's pictures may be on a CDN of its own.
  imgSrc: ["'self'", 'data:', 'blob:', 'https:', 'http:'],
  // Dialogs and toasts add style elements, and an email's preview has inline styles.
  styleSrc: ["'self'", "'unsafe-inline'"],
  fontSrc: ["'self'", 'data:'],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

export async function consoleRoutes(http: FastifyInstance): Promise<void> {
  await http.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    xFrameOptions: { action: 'deny' },
    // TLS ends at the studio's proxy, which knows whether the whole domain can promise it.
    strictTransportSecurity: false,
  });
  const root = packagePath('dist', 'admin');
  await http.register(serveStatic, { root, serve: false, preCompressed: true, suppressWarning: true });

  http.get('/', (_request, reply) => reply.redirect('/admin/'));
  http.get('/admin', (_request, reply) => reply.redirect('/admin/'));
  http.get<{ Params: { '*': string } }>('/admin/*', ROUTINE, (request, reply) => {
    const path = request.params['*'];
    // Their names hold a hash of their content.
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    const isFile = /^[\w-]+\.(js|svg|png|ico|txt|webmanifest)$/.test(path);
    return reply.header('cache-control', 'no-cache').sendFile(isFile ? path : 'index.html', { cacheControl: false });
  });
}
