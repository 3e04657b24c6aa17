// What the Cypress specs look for. CI cannot run those, so the Playwright specs use each of these too, with the same
// rules: the first element that `css` selects and whose text matches, or with `isLabel` the control that it labels.

const exactly = (css, text) => ({ css, text: new RegExp(`^\\s*${text}\\s*$`) });
const labelled = (text, within = '') => ({ ...exactly(`${within} label`.trim(), text), isLabel: true });

export const selectors = {
  username: labelled('Username'),
  password: labelled('Password'),

  menuItem: (name) => exactly('nav a', name),
  row: (title) => exactly('main a', title),
  field: labelled,
  save: exactly('button', 'Save'),
  saved: { css: '[data-sonner-toast]', text: /Saved to the draft/ },
  unpublished: (count) => ({ css: 'a', text: new RegExp(`${count} unpublished change`) }),
  change: (title) => ({ css: 'article', text: new RegExp(title) }),
  releaseNote: labelled('Release note'),
  publish: { css: 'button', text: /Publish \d+ change/ },
  published: { css: 'main', text: /Version \d+ is live/ },

  findPlayer: { css: 'input[aria-label="Find a player"]' },
  player: (username) => ({ css: 'main a', text: new RegExp(username) }),
  action: (name) => exactly('main button', name),
  reason: labelled('Reason', '[role=dialog]'),
  confirm: (name) => exactly('[role=dialog] button', name),
  newPassword: { css: '[role=dialog] code' },
  timeline: { css: 'ol[aria-label=Timeline]' },
};
