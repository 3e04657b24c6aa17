export type DateOrder = 'DMY' | 'MDY';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* /;
const TIME =
  /(?:t|,? (?:at )?)(上午|下午)? ?(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?|(?= ?[ap]m))(?: ?([ap])\.?m\.?)? ?(?:z|utc|gmt)? ?(?:([+-])(\d{1,2}):?(\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})(?:[-/.] ?(\d{1,2})[-/.] ?(\d{1,2})\.?|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4}|\d\d)$/;
const DAY_FIRST = /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[- /]?(?<month>[a-z]{3,9})\.?,?[- /]?(?<year>\d{4}|\d\d)$/;
const MONTH_FIRST = /^(?<month>[a-z]{3,9})\.?[- ](?<day>\d{1,2})(?:st|nd|rd|th)?,?[- ](?<year>\d{4})$/;

/** As in Excel, a year of two digits lies between 1930 and 2029. */
function midnight(yearText = '', month: number, day: number): number | undefined {
  const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 30 ? 2000 : 1900);
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

function parseDay(text: string, order: DateOrder): number | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return midnight(iso[1], Number(iso[2] ?? iso[4]), Number(iso[3] ?? iso[5]));
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return midnight(year, Number(order === 'DMY' ? second : first), Number(order === 'DMY' ? first : second));
  const named = (DAY_FIRST.exec(text) ?? MONTH_FIRST.exec(text))?.groups;
  if (!named) return undefined;
  return midnight(named.year, MONTHS.findIndex((name) => name.startsWith(named.month ?? '')) + 1, Number(named.day));
}

/** Milliseconds after the day's midnight in UTC. */
function parseTime(match: RegExpExecArray): number | undefined {
  const [
    ,
    chineseHalf,
    hours,
    minutes = 0,
    seconds = 0,
    fraction = '',
    latinHalf,
    sign,
    zoneHours = 0,
    zoneMinutes = 0,
  ] = match;
  const half = chineseHalf ?? latinHalf;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' || half === '下午' ? 12 : 0) : Number(hours);
  const offset = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -1 : 1);
  const milliseconds = Number(fraction.padEnd(3, '0').slice(0, 3));
  return ((hour * 60 + Number(minutes) - offset) * 60 + Number(seconds)) * 1000 + milliseconds;
}

/** The time in ISO form, or undefined when the text is no real date in this order. `Date.parse` would guess. */
export function parseDateText(written: string, order: DateOrder): string | undefined {
  if (written.length > 80) return undefined;
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/ ?[年月] ?/g, '-')
    .replace(/[日号]/, ' ')
    .replace(
      /[时点](\d\d)分(?:(\d\d)秒)?/,
      (_match, minutes: string, seconds?: string) => `:${minutes}:${seconds ?? '00'}`,
    )
    .replace(/\s+/g, ' ')
    .trim()
    .replace(WEEKDAY, '');
  const clock = TIME.exec(text);
  const day = parseDay(text.slice(0, clock?.index), order);
  const time = clock ? parseTime(clock) : 0;
  return day === undefined || time === undefined ? undefined : new Date(day + time).toISOString();
}
