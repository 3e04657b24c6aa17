import { defineHooks, defineRules } from 'castellan/rules';

const run = (context, { script }) => globalThis.scripts.get(script)(context);
const hook = (name) => (context, details) => globalThis.scripts.get(name)?.(context, details);

defineRules({ play: run, playForLog: run, peek: run });

defineHooks({ accountCreated: hook('accountCreated'), signedIn: hook('signedIn'), purchased: hook('purchased') });
defineHooks({ paymentDelivered: hook('paymentDelivered'), paymentRefunded: hook('paymentRefunded') });
defineHooks({ chestOpened: hook('chestOpened'), codeRedeemed: hook('codeRedeemed') });
