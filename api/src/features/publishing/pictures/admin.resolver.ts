import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import { PageArgs, SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires, Resource, Widget } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { deletePicture } from './delete-picture';
import { pathOf } from './files';
import { findUses, placeOf } from './find-uses';
import { findPicture, listPictures } from './read-pictures';
import { PictureConnection, PictureUseConnection, PictureView } from './types';

@Resolver(() => PictureView)
export class PictureResolver {
  @Query(() => PictureConnection, { description: 'Newest first. Upload with POST /admin/pictures.' })
  @Requires('content.read')
  @Label('Pictures', '图片库')
  @Resource({
    group: 'content',
    icon: 'image',
    title: 'name',
    columns: ['name', 'path', 'width', 'height', 'size'],
    detail: 'picture',
  })
  pictures(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listPictures(services.db.client, args);
  }

  @Query(() => PictureView, { nullable: true })
  @Requires('content.read')
  picture(@IdArg() id: string, @Ctx() { services }: Context) {
    return findPicture(services.db.client, id);
  }

  @FieldResolver(() => String, { description: 'What content holds. It is the same on every server.' })
  @Label('Path', '路径')
  @Widget('image')
  path(@Root() { id, format }: PictureView) {
    return pathOf(id, format);
  }

  @FieldResolver(() => String)
  @Label('Address', '地址')
  url(@Root() { id, format }: PictureView, @Ctx() { services }: Context) {
    return services.publicUrl() + pathOf(id, format);
  }

  @Query(() => PictureUseConnection, { description: 'In the draft and in every release.' })
  @Requires('content.read')
  async pictureUses(@IdArg() id: string, @Args(() => PageArgs) page: PageArgs, @Ctx() { services, content }: Context) {
    return pageInMemory(await findUses(services.db.client, content.model, id), page, (use) => [placeOf(use)]);
  }

  @Mutation(() => PictureView, { description: 'Refused while the draft or any release uses it.' })
  @Requires('content.write')
  @Label('Delete picture', '删除图片')
  deletePicture(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => deletePicture(command, id));
  }
}
