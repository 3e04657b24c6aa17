import { field, signIn } from './console';

it('an operator edits a level, reviews it and publishes', () => {
  signIn();
  cy.contains('nav a', 'Levels').click();
  cy.contains('a', 'starfish').click();
  field('Answer').type('{selectAll}seastar');
  cy.contains('button', 'Save').click();
  cy.contains('Saved to the draft');
  cy.contains('a', '1 unpublished change').click();
  cy.contains('article', 'seastar').should('contain', 'starfish');
  field('Release note').type('Rename an answer');
  cy.contains('button', 'Publish 1 change').click();
  cy.contains(/Version \d+ is live/);
  cy.request('/content/tables/levels').its('body.1.answerLength').should('equal', 'seastar'.length);
});
