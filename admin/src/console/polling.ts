/** Query options that keep figures current while the tab is in view. */
export const POLLING = {
  pollInterval: 5000,
  skipPollAttempt: () => document.hidden,
  notifyOnNetworkStatusChange: false,
};
