export * from './message-text';
export * from './message-fields';
export { mapMessage, scrubMessages } from './mentions';
