import { selectors } from '../support/selectors.mjs';
import { find, signIn } from './console';

const play = (mutation, password) =>
  cy.request('POST', '/graphql', {
    query: `mutation ($password: String!) { session: ${mutation}(username: "Marigold", password: $password) { token } }`,
    variables: { password },
  });

function act(name, reason) {
  find(selectors.action(name)).click();
  find(selectors.reason).type(reason);
  find(selectors.confirm(name)).click();
}

it('staff find a player, reset the password and kick them', () => {
  play('register', 'a-forgotten-password');
  signIn();
  find(selectors.findPlayer).type('arigol{enter}');
  find(selectors.player('Marigold')).click();
  act('Reset password', 'Forgot it');
  find(selectors.newPassword)
    .then((code) => play('signIn', code.text()))
    .its('body.data.session.token')
    .should('be.a', 'string');
  find(selectors.confirm('Done')).click();
  act('Kick', 'Please restart the game');
  find(selectors.timeline).should('contain', 'Please restart the game').and('contain', 'Forgot it');
});
