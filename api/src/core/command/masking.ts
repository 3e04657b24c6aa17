import ipaddr from 'ipaddr.js';
import { isJsonObject, type Json, type JsonObject } from '../json';
import { toStorable } from '../text';

export const MASK = '[hidden]';

/** A second net beneath `@secret`, for values inside free-form JSON. */
const SECRET_KEY = /(password|passwordHash|secret|token|tokenHash|totp|api_?key|authorization|recoveryCodes?)$/i;
const PERSONAL_KEY = /(email|emailAddress|ipAddress|^address|^ip)$/i;

const EMAIL = /[^\s@<>"(),;]{1,64}@[^\s@<>"(),;]{1,255}\.[\p{L}]{2,24}/gu;
const ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b|\b[\da-f]{1,4}(?::[\da-f]{0,4}){2,7}\b/gi;

type IsHidden = (key: string, holder: JsonObject) => boolean;

/** Beside a `provider`, a `subject` is that provider's id for a person. */
const isPersonal: IsHidden = (key, holder) => PERSONAL_KEY.test(key) || (key === 'subject' && 'provider' in holder);

/** Gives the value itself when it has nothing to hide. */
function mask(value: Json, isHidden: IsHidden, maskText: (text: string) => string): Json {
  if (typeof value === 'string') return maskText(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => mask(item, isHidden, maskText));
    return items.every((item, at) => item === value[at]) ? value : items;
  }
  if (!isJsonObject(value)) return value;
  const keys = Object.keys(value);
  const entries = Object.entries(value).map(([key, item]): [string, Json] => [
    maskText(key),
    isHidden(key, value) && item !== null && typeof item !== 'boolean' ? MASK : mask(item, isHidden, maskText),
  ]);
  return entries.every(([key, item], at) => key === keys[at] && item === value[key])
    ? value
    : Object.fromEntries(entries);
}

/** Also repairs text that PostgreSQL would refuse, since refused input is audited too. */
export function maskSecrets(value: Json): Json {
  return mask(value, (key) => SECRET_KEY.test(key), toStorable);
}

/** Hides the email and IP addresses in a sentence. */
export function maskPersonalText(text: string): string {
  const withoutEmail = text.includes('@') ? text.replace(EMAIL, MASK) : text;
  return withoutEmail.replace(ADDRESS, (match) => (ipaddr.isValid(match) ? MASK : match));
}

/** The value itself, if it holds none. */
export function maskPersonalData(value: Json): Json {
  return mask(value, isPersonal, maskPersonalText);
}
