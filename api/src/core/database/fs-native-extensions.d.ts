// Version 1.6 brings its own types, but crashes Node 20 when it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file. False when someone else holds it. */
  export function tryLock(descriptor: number): boolean;
}
