import { useState, type ReactNode } from 'react';
import { useSubmission } from '../../console';
import { asText, useLocalize, type Field as SchemaField } from '../../fields';
import { Alert, Button, Field, Input } from '../../ui';

const fields: SchemaField[] = [
  {
    name: 'username',
    label: { en: 'Username', zh: '用户名' },
    type: 'text',
    required: true,
  },
  {
    name: 'password',
    label: { en: 'Password', zh: '密码' },
    type: 'text',
    required: true,
  },
];

export interface Credentials {
  username: string;
  password: string;
}

interface CredentialsFormProps {
  username?: string;
  isNew?: boolean;
  submitLabel: string;
  onSubmit: (credentials: Credentials) => Promise<unknown>;
  /** Words for an error that `useErrorMessage` would get wrong here. */
  explain: (error: unknown) => string | undefined;
  children?: ReactNode;
}

export function CredentialsForm({
  username = '',
  isNew,
  submitLabel,
  onSubmit,
  explain,
  children,
}: CredentialsFormProps) {
  const localize = useLocalize();
  const [values, setValues] = useState<Record<string, string>>({ username, password: '' });
  const { errors, message, pending, submit, clear } = useSubmission(fields, explain);
  const send = () => onSubmit({ username: asText(values.username).trim(), password: asText(values.password) });
  const secret = {
    type: 'password',
    autoComplete: isNew ? 'new-password' : 'current-password',
    autoFocus: username !== '',
  };
  const plain = {
    autoComplete: 'username',
    autoCapitalize: 'none',
    autoFocus: username === '',
    readOnly: isNew && username !== '',
  };
  return (
    <form noValidate onSubmit={(event) => void submit(event, values, send)} className="space-y-4">
      {message && <Alert>{message}</Alert>}
      {fields.map(({ name, label }) => (
        <Field key={name} label={localize(label)} error={errors[name]}>
          {(control) => (
            <Input
              {...control}
              {...(name === 'password' ? secret : plain)}
              name={name}
              value={values[name]}
              onChange={({ target }) => {
                setValues((current) => ({ ...current, [name]: target.value }));
                clear({ [name]: target.value });
              }}
            />
          )}
        </Field>
      ))}
      {children}
      <Button type="submit" variant="primary" loading={pending} className="w-full">
        {submitLabel}
      </Button>
    </form>
  );
}
