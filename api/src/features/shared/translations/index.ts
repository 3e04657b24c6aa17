export * from './message-text';
export * from './message-fields';
export { scrubMessages } from './mentions';
