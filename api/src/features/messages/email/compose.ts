import type { Tx } from '../../../core/database';
import { checkConstraint } from '../../../core/constraints';
import { invalidField, invalidFields, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import { toHtml } from './html';
import type { EmailContentInput, EmailPreview } from './sending-types';
import { filledLength, fillIn, requireWellFormed, variablesOf } from './variables';

const MAX_FILLED_LENGTH = { subject: 500, body: 50_000 };

async function wordingOf(reader: Tx, { templateId, subject, body }: EmailContentInput) {
  if (!templateId) return { subject: subject ?? '', body: body ?? '', name: null };
  if (subject || body) throw invalidField('input.templateId', say('templateWithText'));
  const template = await reader.emailTemplate.findUnique({ where: { id: templateId } });
  if (!template) throw notFound('email template', templateId);
  return template;
}

async function draft(reader: Tx, input: EmailContentInput) {
  const wording = await wordingOf(reader, input);
  const given = (input.variables ?? []).filter(({ value }) => value.trim() !== '');
  const values = new Map(given.map(({ name, value }) => [name, value]));
  const tooLong = (['subject', 'body'] as const).find(
    (part) => filledLength(wording[part], values) > MAX_FILLED_LENGTH[part],
  );
  if (tooLong) {
    throw invalidField(
      'input.variables',
      say('filledTooLong', { part: say(tooLong), limit: MAX_FILLED_LENGTH[tooLong] }),
    );
  }
  const variables = variablesOf(wording);
  return { wording, variables, missing: variables.filter((name) => !values.has(name)), email: fillIn(wording, values) };
}

/** Takes an unfinished email too, and says what it lacks. */
export async function previewEmail(reader: Tx, input: EmailContentInput): Promise<EmailPreview> {
  const { email, variables, missing } = await draft(reader, input);
  return { subject: email.subject, text: email.body, html: toHtml(email), variables, missingVariables: missing };
}

export async function composeEmail(reader: Tx, input: EmailContentInput) {
  const { wording, missing, email } = await draft(reader, input);
  requireWellFormed(wording);
  const problems = [
    ...checkConstraint('input.subject', email.subject, { minLength: 1 }),
    ...checkConstraint('input.body', email.body, { minLength: 1 }),
    ...missing.map((name) => ({ path: `input.variables.${name}`, message: say('required'), rule: 'required' })),
  ];
  if (problems.length > 0) throw invalidFields(problems);
  return { ...email, templateName: wording.name };
}
