import * as z from 'zod';
import type { Declaration } from '../../../content';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Route } from '../../../routing';

/** In the words of a start, which speaks English. */
export interface Rehearsal {
  /** Why it would not start. */
  refusal: string | null;
  warnings: string[];
}

declare module '../../../core/services' {
  interface Services {
    /** What a start would say with these files in CONTENT_DIR. */
    rehearseStart(files: Declaration[]): Promise<Rehearsal>;
  }
}

const Body = z.object({ files: z.array(z.object({ name: z.string().endsWith('.graphql'), sdl: z.string() })) });

/** No GraphQL field, since one request could repeat that, and each try builds both schemas. */
export const checkFilesRoute: Route = {
  method: 'POST',
  path: '/admin/declarations/check',
  access: 'content.declare',
  answer({ services }, { body }) {
    const { data } = Body.safeParse(body);
    if (!data) throw invalidField('files', say('mustBeDeclarationFiles'));
    return services.rehearseStart(data.files);
  },
};
