import { boolean, choice, enumeration, choices, workState } from './kinds/choices';
import { image } from './kinds/image';
import { json } from './kinds/json';
import { ListCell } from './kinds/list-cell';
import { ListInput } from './kinds/list-input';
import { localizedText } from './kinds/localized-text';
import { number } from './kinds/number';
import { object } from './kinds/object';
import { timeZone } from './kinds/time-zone';
import { numberRange, timeRange } from './kinds/range';
import { reference } from './kinds/reference';
import { code, currentPassword, multiline, oneTimeCode, password, text, warning } from './kinds/text';
import { scheduledTime, time } from './kinds/time';
import type { KindRegistry } from './registry';

export const builtInKinds: KindRegistry = {
  types: {
    text,
    id: code,
    integer: number,
    float: number,
    boolean,
    enum: enumeration,
    time,
    json,
    reference,
    object,
    list: { Cell: ListCell, Input: ListInput, layout: 'group' },
    numberRange,
    timeRange,
  },
  widgets: {
    image,
    multiline,
    password,
    currentPassword,
    oneTimeCode,
    code,
    choice,
    choices,
    workState,
    localizedText,
    timeZone,
    scheduledTime,
    warning,
  },
};
