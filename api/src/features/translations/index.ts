export * from './message-text';
