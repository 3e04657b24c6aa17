import { sep } from 'node:path';
import serveStatic from '@fastify/static';
import { packagePath } from '../../core/paths';
import type { Files } from '../../routing';

export const samplePictures: Files = {
  access: 'picture',
  async serve(http) {
    http.addHook('onRequest', ({ trace }, _reply, done) => {
      trace.routine = true;
      done();
    });
    await http.register(serveStatic, {
      root: packagePath('api', 'assets', 'sample') + sep,
      prefix: '/assets/sample/',
      allowedPath: (path) => path.endsWith('.svg'),
      maxAge: '1d',
    });
  },
};
