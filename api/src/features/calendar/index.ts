import type { Feature } from '../feature';
import { CalendarResolver } from './admin.resolver';

export const calendar: Feature = { adminResolvers: [CalendarResolver] };
