it('a game client fetches levels, a picture and an unchanged snapshot', () => {
  cy.request('POST', '/graphql', { query: '{ levels { imageUrl } }' }).then(({ body }) => {
    expect(body.data.levels).to.have.length(30);
    cy.request(body.data.levels[0].imageUrl).its('headers.content-type').should('contain', 'image/svg+xml');
  });
  cy.request('/content/snapshot').then(({ headers }) => {
    cy.request({ url: '/content/snapshot', headers: { 'if-none-match': headers.etag } })
      .its('status')
      .should('equal', 304);
  });
});
