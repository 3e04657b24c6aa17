import { selectors } from '../support/selectors.mjs';

/** Takes one of `selectors`. */
export function find({ css, text, isLabel }) {
  const found = text ? cy.contains(css, text) : cy.get(css).first();
  return isLabel ? found.then((label) => cy.get(`[id="${label.attr('for')}"]`)) : found;
}

export function signIn() {
  cy.visit('/admin/', { onBeforeLoad: (page) => page.localStorage.setItem('castellan.language', 'en') });
  find(selectors.username).type('owner');
  find(selectors.password).type('owner-password-1{enter}');
}
