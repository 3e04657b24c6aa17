// A save may hold a whole number that another client wrote and JavaScript would round. The game gets it as a string
// that starts with a NUL and "#", which no stored text does, and it goes back to the server as the number that it was.
const TEXT_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const wouldRound = (part: string) => /^-?\d{16,}$/.test(part) && String(Number(part)) !== part;

export const holdDigits = (json: string): string =>
  /\d{16}/.test(json) ? json.replace(TEXT_OR_NUMBER, (part) => (wouldRound(part) ? `"\\u0000#${part}"` : part)) : json;

export const releaseDigits = (json: string): string => json.replace(/"\\u0000#(-?\d+)"/g, '$1');
