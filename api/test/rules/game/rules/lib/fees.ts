import type { Player } from 'castellan/rules';

export async function payFee(player: Player, mission: { fee: number; name: string }) {
  if (mission.name === 'Broken') throw new Error('This mission has no way in.');
  await player.spend('gems', mission.fee);
  if (mission.name === 'Hasty') void player.state.missionLogs.find('cave');
}
