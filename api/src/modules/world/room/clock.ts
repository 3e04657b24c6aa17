/** Milliseconds since 1970, which never run backwards within a process. */
export const timeNow = () => Math.round(performance.timeOrigin + performance.now());
