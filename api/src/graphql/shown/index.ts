export { checkShown, parseShown } from './check';
export { showsOf, withShown } from './declare';
