import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, IntArg } from '../../../graphql/arguments';
import { SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { EmailTemplateConnection, EmailTemplateInput, EmailTemplateView } from './template-types';
import { createTemplate, deleteTemplate, findTemplate, listTemplates, updateTemplate } from './templates';

const InputArg = () => Arg('input', () => EmailTemplateInput);

@Resolver()
export class EmailTemplateResolver {
  @Query(() => EmailTemplateConnection)
  @Requires('email.send')
  @Label('Email templates', '电子邮件模板')
  @Help(
    'Wording to reuse, with variables that are filled in for each email.',
    '可重复使用的文案，变量在每次发送时填写。',
  )
  @Resource({
    group: 'messages',
    icon: 'file-text',
    title: 'name',
    columns: ['name', 'subject', 'variables', 'updatedBy', 'updatedAt'],
    detail: 'emailTemplate',
  })
  emailTemplates(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listTemplates(services.db.client, args);
  }

  @Query(() => EmailTemplateView, { nullable: true })
  @Requires('email.send')
  emailTemplate(@IdArg() id: string, @Ctx() { services }: Context) {
    return findTemplate(services.db.client, id);
  }

  @Mutation(() => EmailTemplateView)
  @Requires('email.send')
  @Label('Create template', '新建模板')
  @Action({ on: 'EmailTemplate', icon: 'plus' })
  createEmailTemplate(@InputArg() input: EmailTemplateInput, @Ctx() { run }: MutationContext) {
    return run((command) => createTemplate(command, input));
  }

  @Mutation(() => EmailTemplateView)
  @Requires('email.send')
  @Label('Edit template', '编辑模板')
  @Action({ on: 'EmailTemplate', target: 'id', prefill: true, icon: 'pencil' })
  updateEmailTemplate(
    @IdArg() id: string,
    @IntArg('revision') revision: number,
    @InputArg() input: EmailTemplateInput,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => updateTemplate(command, id, revision, input));
  }

  @Mutation(() => Boolean)
  @Requires('email.send')
  @Label('Delete template', '删除模板')
  @Help('{name} is deleted for good. Emails written from it are kept.', '{name} 将被永久删除。用它撰写的邮件会保留。')
  @Action({ on: 'EmailTemplate', target: 'id', danger: true, icon: 'trash-2' })
  deleteEmailTemplate(@IdArg() id: string, @IntArg('revision') revision: number, @Ctx() { run }: MutationContext) {
    return run((command) => deleteTemplate(command, id, revision));
  }
}
