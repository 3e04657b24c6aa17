import { selectors } from '../support/selectors.mjs';
import { find, signIn } from './console';

it('an operator edits a level, reviews it and publishes', () => {
  signIn();
  find(selectors.menuItem('Levels')).click();
  find(selectors.row('starfish')).click();
  find(selectors.field('Answer')).type('{selectAll}seastar');
  find(selectors.save).click();
  find(selectors.saved);
  find(selectors.unpublished(1)).click();
  find(selectors.change('seastar')).should('contain', 'starfish');
  find(selectors.releaseNote).type('Rename an answer');
  find(selectors.publish).click();
  find(selectors.published);
  cy.request('/content/tables/levels').its('body.1.answerLength').should('equal', 'seastar'.length);
});
