export default {
  viewportWidth: 1360,
  viewportHeight: 900,
  defaultCommandTimeout: 15_000,
  screenshotsFolder: 'test-results/cypress',
  e2e: { specPattern: 'cypress/*.cy.js', supportFile: false },
};
