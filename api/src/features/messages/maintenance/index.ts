import { SECOND } from '../../../core/clock';
import { Mirror } from '../../../core/mirror';
import type { Feature } from '../../../hooks/feature';
import { AdmissionResolver } from './admission.resolver';
import { maintenanceCalendar } from './calendar';
import { StatusResolver } from './game.resolver';
import { refusalOf } from './gate';
import { loadGateRules } from './gate-rules';
import { maintenanceData } from './player-data';
import { oldWindows, tellOfScheduledBeginning } from './windows';
import { MaintenanceWindowResolver } from './windows.resolver';

export { gateAt } from './gate';

export const maintenance: Feature = {
  calendar: maintenanceCalendar,
  adminResolvers: [MaintenanceWindowResolver, AdmissionResolver],
  gameResolvers: [StatusResolver],
  playerData: maintenanceData,
  background: [{ name: 'maintenance', every: SECOND, run: tellOfScheduledBeginning }, oldWindows],
  async start(services) {
    const rules = await Mirror.of(services, 'gateChanged', () => loadGateRules(services));
    services.gateRules = rules;
    services.gate = (caller, accountId) => refusalOf(rules.value, services.clock.now(), caller, accountId);
  },
};
