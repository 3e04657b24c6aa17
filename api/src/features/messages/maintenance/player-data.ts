import type { PlayerData } from '../../../hooks/feature';
import { scrubMessages } from '../../shared/translations';

export const maintenanceData: PlayerData = {
  export: async (reader, accountId) => ({
    maintenanceTester: await reader.maintenanceTester.findUnique({ where: { accountId }, select: { addedAt: true } }),
  }),
  async erase(command, accountId, mentions) {
    const { tx } = command;
    await tx.maintenanceTester.deleteMany({ where: { accountId } });
    if ((await scrubMessages(tx, 'MaintenanceWindow', mentions)).length > 0) command.emit('gateChanged', null);
  },
};
