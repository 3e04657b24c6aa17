import { asText, type Field, type Row } from '../../../fields';

export type RecipientKind = 'player' | 'address';

/** Of the API's optional fields, those that this email needs: one recipient, and a template or else its own text. */
export function composeFields(inputFields: Field[], recipient: RecipientKind, fromTemplate: boolean): Field[] {
  const names = [recipient, 'templateId', ...(fromTemplate ? [] : ['subject', 'body'])];
  return names
    .flatMap((name) => inputFields.find((field) => field.name === name) ?? [])
    .map((field) => ({ ...field, required: field.name !== 'templateId' }));
}

/** One required text for each variable, at the path that the API's errors name. */
export function variablesField(names: string[], label: string): Field {
  return {
    name: 'variables',
    type: 'object',
    required: true,
    label: { en: label, zh: label },
    fields: names.map((name) => ({ name, type: 'text', required: true, label: { en: name, zh: name } })),
  };
}

export function contentOf({ templateId, subject, body }: Row, variables: Row) {
  return {
    ...(templateId ? { templateId: asText(templateId) } : { subject: asText(subject), body: asText(body) }),
    variables: Object.entries(variables).map(([name, value]) => ({ name, value: asText(value) })),
  };
}
