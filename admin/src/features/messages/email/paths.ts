export const DELIVERIES_PATH = '/email-deliveries';
export const COMPOSE_PATH = `${DELIVERIES_PATH}/new`;

export const composePath = (start: { player: string } | { template: string }) =>
  `${COMPOSE_PATH}?${new URLSearchParams(start).toString()}`;
