import type { Feature } from '../../../hooks/feature';
import { CalendarResolver } from './admin.resolver';

export const calendar: Feature = { adminResolvers: [CalendarResolver] };
