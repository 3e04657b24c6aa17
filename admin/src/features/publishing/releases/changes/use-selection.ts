import { useState } from 'react';

export function useSelection() {
  const [keys, setKeys] = useState<string[]>([]);
  return {
    keys,
    has: (key: string) => keys.includes(key),
    set: (some: string[], selected: boolean) =>
      setKeys([...keys.filter((key) => !some.includes(key)), ...(selected ? some : [])]),
    clear: () => setKeys([]),
  };
}

export type Selection = ReturnType<typeof useSelection>;
