import { sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../core/paths';

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  // A studio's pictures may be on a CDN of its own.
  imgSrc: ["'self'", 'data:', 'blob:', 'https:', 'http:'],
  // Menus and dialogs are positioned with inline styles.
  styleSrc: ["'self'", "'unsafe-inline'"],
  fontSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

export async function consoleRoutes(http: FastifyInstance): Promise<void> {
  await http.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // TLS ends at the studio's proxy, which knows whether the whole domain can promise it.
    strictTransportSecurity: false,
  });
  await http.register(serveStatic, { root: packagePath('dist', 'admin'), serve: false, suppressWarning: true });

  http.get('/', (_request, reply) => reply.redirect('/admin/'));
  http.get('/admin', (_request, reply) => reply.redirect('/admin/'));
  http.get<{ Params: { '*': string } }>('/admin/*', (request, reply) => {
    const path = request.params['*'];
    // Their names hold a hash of their content.
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    const isFile = /^[\w-]+\.(js|svg|png|ico|txt|webmanifest)$/.test(path);
    return reply.header('cache-control', 'no-cache').sendFile(isFile ? path : 'index.html', { cacheControl: false });
  });
}

/** The sample's content file holds the answers, so only its pictures are served. */
export async function samplePictureRoutes(http: FastifyInstance): Promise<void> {
  await http.register(serveStatic, {
    root: packagePath('api', 'assets', 'sample') + sep,
    prefix: '/assets/sample/',
    allowedPath: (path) => path.endsWith('.svg'),
    maxAge: '1d',
  });
}
