export { notifyTeam, type Notice } from './notify-team';
