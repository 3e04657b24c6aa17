import { Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/connection';
import { Label } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('Picture')
@Label('Picture', '图片')
export class PictureView {
  @Field(() => ID, { description: 'The SHA-256 of the file.' })
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => String, { description: 'png, jpg, gif, webp or avif.' })
  @Label('Format', '格式')
  format!: string;

  @Field(() => Int, { description: 'In bytes.' })
  @Label('Size', '大小')
  size!: number;

  @Field(() => Int)
  @Label('Width', '宽度')
  width!: number;

  @Field(() => Int)
  @Label('Height', '高度')
  height!: number;

  @Field(() => String)
  @Label('Uploaded by', '上传者')
  uploaderName!: string;

  @Field(() => DateTime)
  @Label('Uploaded', '上传时间')
  uploadedAt!: Date;
}

@ObjectType({ description: 'A field of a row that names a picture.' })
export class PictureUse {
  @Field(() => String)
  collection!: string;

  @Field(() => ID)
  rowId!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String)
  path!: string;

  @Field(() => Boolean)
  inDraft!: boolean;

  @Field(() => Boolean, { description: 'In a change set that is scheduled or with testers.' })
  inChangeSet!: boolean;

  @Field(() => Boolean)
  live!: boolean;

  @Field(() => Int, { nullable: true, description: 'The newest release with this use.' })
  lastVersion!: number | null;
}

export const PictureConnection = connectionOf(PictureView, 'Picture');
export const PictureUseConnection = connectionOf(PictureUse, 'PictureUse');
