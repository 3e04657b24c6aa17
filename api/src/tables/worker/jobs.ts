import type { Message } from '../../core/messages';
import type { InferredTable, InferRequest } from '../infer/infer-collections';
import type { ReadOptions, Sheet, SheetToWrite, Workbook } from '../types';
import type { Packed } from './chunks';

export interface Jobs {
  read: {
    input: { bytes: Uint8Array; options: ReadOptions };
    output: Omit<Workbook, 'sheets'> & { sheets: Packed<Sheet>[] };
  };
  infer: { input: { bytes: Uint8Array; options: ReadOptions; request: InferRequest }; output: InferredTable[] };
  text: { input: { bytes: Uint8Array }; output: string };
  write: { input: { sheets: Packed<SheetToWrite>[]; format: 'xlsx' | 'csv' }; output: Uint8Array };
}

export type Job = { [Name in keyof Jobs]: { name: Name; input: Jobs[Name]['input'] } }[keyof Jobs];

/** An error loses its class between threads, so a refusal crosses as its message. */
export type Answer<Output = unknown> = { output: Output } | { refusal: Message };
