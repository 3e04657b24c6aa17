export const field = (label) => cy.contains('label', label).then((found) => cy.get(`[id="${found.attr('for')}"]`));

export function signIn() {
  cy.visit('/admin/', { onBeforeLoad: (page) => page.localStorage.setItem('castellan.language', 'en') });
  field('Username').type('owner');
  field('Password').type('owner-password-1{enter}');
}
