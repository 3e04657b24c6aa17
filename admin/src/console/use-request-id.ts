import { useRef } from 'react';

// `crypto.randomUUID` is missing over plain HTTP.
const randomId = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** Gives the same id while the input is the same, so that sending again after a lost answer has one effect. */
export function useRequestId() {
  const last = useRef({ input: '', id: '' });
  return (input: unknown) => {
    const text = JSON.stringify([input]);
    if (last.current.input !== text) last.current = { input: text, id: randomId() };
    return last.current.id;
  };
}
