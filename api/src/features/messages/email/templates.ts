import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { EmailTemplate, Prisma, Tx } from '../../../core/database';
import { notFound, Refusal, taken } from '../../../core/errors';
import { say } from '../../../core/messages';
import { fold } from '../../../core/text';
import { mapConnection, type SearchArgs } from '../../../graphql/connection';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import type { EmailTemplateInput, EmailTemplateView } from './template-types';
import { requireWellFormed, variablesOf } from './variables';

const toView = (template: EmailTemplate): EmailTemplateView => ({ ...template, variables: variablesOf(template) });
const audited = ({ name, subject, body }: EmailTemplateInput) => ({ name, subject, body });

export async function listTemplates(reader: Tx, args: SearchArgs) {
  const text = containing(args.search);
  const page = await pageInDatabase<EmailTemplate, Prisma.EmailTemplateWhereInput>(args, {
    where: text ? { OR: [{ name: text }, { subject: text }] } : {},
    order: { nameKey: 'text' },
    find: (seek) => reader.emailTemplate.findMany(seek),
    count: (capped) => reader.emailTemplate.count(capped),
  });
  return mapConnection(page, toView);
}

export async function findTemplate(reader: Tx, id: string): Promise<EmailTemplateView | null> {
  const template = await reader.emailTemplate.findUnique({ where: { id } });
  return template && toView(template);
}

/** Template changes take turns, which settles both rival names and rival revisions. */
async function beginChange(command: Command, id: string): Promise<void> {
  command.describe({ targetType: 'EmailTemplate', targetId: id });
  await command.tx.exec`SELECT pg_advisory_xact_lock(hashtext('email templates'))`;
}

async function templateAt(tx: Tx, id: string, revision: number): Promise<EmailTemplate> {
  const template = await tx.emailTemplate.findUnique({ where: { id } });
  if (!template) throw notFound('email template', id);
  if (template.revision === revision) return template;
  const { name, updatedBy: changedBy, revision: currentRevision } = template;
  const message = say('templateMoved', { name, currentRevision, changedBy });
  throw new Refusal('CONFLICT', message, { currentRevision, changedBy });
}

async function parseTemplate({ tx, actor, now }: Command, id: string, input: EmailTemplateInput) {
  requireWellFormed(input);
  const name = input.name.trim();
  const nameKey = fold(name);
  if ((await tx.emailTemplate.count({ where: { nameKey, id: { not: id } } })) > 0) {
    throw taken('input.name', say('templateExists', { name }));
  }
  return { ...audited(input), name, nameKey, updatedBy: actor.name, updatedAt: now };
}

export async function createTemplate(command: Command, input: EmailTemplateInput): Promise<EmailTemplateView> {
  const id = newId();
  await beginChange(command, id);
  const data = await parseTemplate(command, id, input);
  command.describe({ after: audited(data) });
  return toView(await command.tx.emailTemplate.create({ data: { id, ...data } }));
}

export async function updateTemplate(command: Command, id: string, revision: number, input: EmailTemplateInput) {
  await beginChange(command, id);
  const before = await templateAt(command.tx, id, revision);
  const data = await parseTemplate(command, id, input);
  command.describe({ before: audited(before), after: audited(data) });
  return toView(await command.tx.emailTemplate.update({ where: { id }, data: { ...data, revision: revision + 1 } }));
}

export async function deleteTemplate(command: Command, id: string, revision: number): Promise<boolean> {
  await beginChange(command, id);
  command.describe({ before: audited(await templateAt(command.tx, id, revision)) });
  await command.tx.emailTemplate.delete({ where: { id } });
  return true;
}
