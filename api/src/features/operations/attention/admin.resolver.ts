import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Requires } from '../../../graphql/directives/decorators';
import { listAttention } from './list-attention';
import { AttentionItem } from './types';

@Resolver()
export class AttentionResolver {
  @Query(() => [AttentionItem], { description: 'What needs attention and the caller may see, worst first.' })
  @Requires('signedIn')
  attention(@Ctx() context: Context) {
    return listAttention(context);
  }
}
