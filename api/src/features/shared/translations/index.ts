export * from './message-text';
export * from './message-fields';
