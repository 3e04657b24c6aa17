import type { GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { inTurns, Turns, type Steps } from '../../core/pace';
import type { Api } from '../../graphql/directives/guard';
import { assembleSchema } from '../../graphql/schema-parts';
import { Mistake } from '../model/mistake';
import type { ContentModel } from '../model/model';
import { partsOf, type ApiPlan } from './parts';

/** Whoever serves a schema holds on to it. These are for those who are about to. */
const SCHEMAS_KEPT = 2;

/** Both APIs' schemas for any model on one base. Building one lets other requests in between. */
export class Schemas {
  readonly ofBase = {} as Record<Api, GraphQLSchema>;
  private readonly built = {
    admin: new LRUCache<ContentModel, Promise<GraphQLSchema>>({ max: SCHEMAS_KEPT }),
    game: new LRUCache<ContentModel, Promise<GraphQLSchema>>({ max: SCHEMAS_KEPT }),
  };
  private readonly checked = new WeakMap<ContentModel, Promise<Mistake[]>>();
  /** Builds that ran side by side would add up their steps between two answers. */
  private readonly builds = new Turns();

  private constructor(
    readonly base: ContentModel,
    private readonly plans: Record<Api, ApiPlan>,
  ) {}

  static *on(base: ContentModel, plans: Record<Api, ApiPlan>): Steps<Schemas> {
    const schemas = new Schemas(base, plans);
    for (const api of ['admin', 'game'] as const) schemas.ofBase[api] = yield* schemas.build(api, base);
    return schemas;
  }

  /** Rejects with a `Mistake` when one of the model's names is taken. */
  of(api: Api, model: ContentModel): Promise<GraphQLSchema> {
    if (model === this.base) return Promise.resolve(this.ofBase[api]);
    const schema = this.built[api].get(model) ?? this.builds.take(() => inTurns(this.build(api, model)));
    this.built[api].set(model, schema);
    return schema;
  }

  async ofBoth(model: ContentModel): Promise<Record<Api, GraphQLSchema>> {
    return { admin: await this.of('admin', model), game: await this.of('game', model) };
  }

  /** The model's own, or else a name that the rest of a schema has. It builds no schema. */
  mistakesIn(model: ContentModel): Promise<Mistake[]> {
    if (model === this.base) return Promise.resolve([]);
    const mistakes = this.checked.get(model) ?? inTurns(this.check(model));
    this.checked.set(model, mistakes);
    return mistakes;
  }

  *check(model: ContentModel): Steps<Mistake[]> {
    if (model.mistakes.length > 0) return model.mistakes;
    try {
      for (const plan of Object.values(this.plans)) yield* partsOf(plan, model);
      return [];
    } catch (error) {
      if (error instanceof Mistake) return [error];
      throw error;
    }
  }

  private *build(api: Api, model: ContentModel): Steps<GraphQLSchema> {
    const plan = this.plans[api];
    // Any other model's SDL is the base's, with what is generated from declarations that have been validated.
    return yield* assembleSchema(plan.door, yield* partsOf(plan, model), model !== this.base);
  }
}
