import { field, signIn } from './console';

const play = (mutation, password) =>
  cy.request('POST', '/graphql', {
    query: `mutation ($password: String!) { session: ${mutation}(username: "Marigold", password: $password) { token } }`,
    variables: { password },
  });

function act(name, reason) {
  cy.contains('button', name).click();
  field('Reason').type(reason);
  cy.contains('[role=dialog] button', name).click();
}

it('staff find a player, reset the password and kick them', () => {
  play('register', 'a-forgotten-password');
  signIn();
  field('Find a player').type('arigol{enter}');
  cy.contains('a', 'Marigold').click();
  act('Reset password', 'Forgot it');
  cy.get('[role=dialog] code')
    .then((code) => play('signIn', code.text()))
    .its('body.data.session.token')
    .should('be.a', 'string');
  cy.contains('button', 'Done').click();
  act('Kick', 'Please restart the game');
  cy.get('ol[aria-label=Timeline]').should('contain', 'Please restart the game').and('contain', 'Forgot it');
});
