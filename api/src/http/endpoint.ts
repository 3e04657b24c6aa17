import type { FastifyReply } from 'fastify';
import { Mistake, type ContentModel } from '../content';
import type { Services } from '../core/services';
import type { Authenticate, Caller } from '../graphql/context';
import type { Api } from '../graphql/directives/guard';
import { startApollo } from '../graphql/server';
import { Pipeline } from './pipeline';
import { publishedContext } from './published-context';

/**
 * One API, whose schema changes with the console's declarations. A pipeline holds a schema with everything that is
 * cached for it, and an operation stays with the one that it was given.
 */
export class Endpoint {
  private readonly pipelines = new Map<ContentModel, Promise<Pipeline>>();

  constructor(
    private readonly services: Services,
    private readonly api: Api,
    readonly authenticate: Authenticate,
  ) {
    // While the schema that was built for the release is still at hand. A failure shows in the next request.
    if (api === 'game') services.content.watch(() => void this.current().catch(() => undefined));
  }

  /** The draft's for the admin API, and the live release's for the game. */
  current(): Promise<Pipeline> {
    const { content } = this.services;
    return this.pipelineOf(this.api === 'admin' ? content.model : content.live.gameModel);
  }

  /** `caller` must be that of one operation. */
  async pipelineFor(caller: Caller, reply?: FastifyReply): Promise<Pipeline> {
    const { content } = this.services;
    if (this.api === 'admin')
      return content.redeclaring ? content.redeclaring.then(() => this.current()) : this.current();
    const { release } =
      content.schemaReleases.length > 1
        ? await publishedContext(this.services, caller, reply)
        : { release: content.live };
    caller.startedOn = release;
    return this.pipelineOf(release.gameModel);
  }

  private pipelineOf(model: ContentModel): Promise<Pipeline> {
    const known = this.pipelines.get(model);
    if (known) return known;
    const { content } = this.services;
    const served = this.api === 'admin' ? [] : content.schemaReleases.map((release) => release.gameModel);
    for (const other of this.pipelines.keys()) if (!served.includes(other)) this.pipelines.delete(other);
    const pipeline = this.open(model);
    this.pipelines.set(model, pipeline);
    return pipeline;
  }

  private async open(model: ContentModel): Promise<Pipeline> {
    const { services, api, authenticate } = this;
    const { schemas, live } = services.content;
    const schema = await schemas.of(api, model).catch((error: unknown) => {
      // Edits that return to the draft may clash with it. The review says so, and it takes the admin API to mend it.
      if (api === 'admin' && error instanceof Mistake) return schemas.of(api, live.model);
      throw error;
    });
    return new Pipeline(services, { api, schema, apollo: await startApollo(api, schema, services.log), authenticate });
  }
}
