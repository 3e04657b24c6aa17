import { observable } from './observable';

export const toasts = observable({ message: '' });
let timer: number | undefined;

export function toast(message: string): void {
  clearTimeout(timer);
  toasts.set({ message });
  timer = window.setTimeout(() => toasts.set({ message: '' }), 3500);
}
