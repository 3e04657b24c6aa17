import helmet from '@fastify/helmet';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { packagePath } from '../../core/paths';
import type { Services } from '../../core/services';
import { ROUTINE } from '../../routing';
import { isExampleGameOn } from './is-on';

const OFF = new Refusal('NOT_FOUND', say('exampleGameOff'));

const CONTENT_POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  // A studio's pictures may be on a CDN of its own.
  imgSrc: ["'self'", 'https:', 'http:'],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export async function servePages(http: FastifyInstance, services: Services): Promise<void> {
  // A world on several machines sends a player's socket to the one that runs the map.
  const connectSrc = services.config.worldRedisUrl ? ["'self'", 'ws:', 'wss:'] : ["'self'"];
  await http.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: { ...CONTENT_POLICY, connectSrc } },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: false,
  });
  const root = packagePath('dist', 'play');
  await http.register(serveStatic, {
    root,
    serve: false,
    preCompressed: true,
    suppressWarning: true,
    cacheControl: false,
  });
  http.addHook('onRequest', (_request, _reply, done) => done(isExampleGameOn(services) ? undefined : OFF));

  http.get('/play', (_request, reply) => reply.redirect('/play/'));
  for (const file of ['', 'main.js', 'style.css', 'world.css']) {
    http.get(`/play/${file}`, ROUTINE, (_request, reply) =>
      reply.header('cache-control', 'no-cache').sendFile(file || 'index.html'),
    );
  }
  http.get<{ Params: { hash: string } }>('/play/chunks/:hash(^\\w+).js', ROUTINE, ({ params }, reply) =>
    reply.header('cache-control', 'no-cache').sendFile(`chunks/${params.hash}.js`),
  );
}
