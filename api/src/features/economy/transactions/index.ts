import type { Feature } from '../../../hooks/feature';
import { TransactResolver } from './admin.resolver';

export const transactions: Feature = {
  label: ["Transactions of the studio's server", '工作室服务器的事务'],
  adminResolvers: [TransactResolver],
};
