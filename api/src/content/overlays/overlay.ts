import { hash } from 'node:crypto';
import type { RowChange } from '../rows';

/** A frozen change set, as it lies on one release. */
export interface Overlay {
  /** The change set's `sequence`, by which records name it. */
  number: number;
  changeSetId: string;
  changes: RowChange[];
}

/** The columns by which a record says what its player was served. */
export interface Provenance {
  releaseVersion: number;
  /** Their numbers, from the bottom up. */
  overlays: number[];
}

export const provenanceOf = (releaseVersion: number, overlays: readonly Overlay[]): Provenance => ({
  releaseVersion,
  overlays: overlays.map(({ number }) => number),
});

/** Tells one content from every other. */
export const mixKey = ({ releaseVersion, overlays }: Provenance): string => [releaseVersion, ...overlays].join('+');

export const FIRST_MIXED_VERSION = 2 ** 30;

/**
 * The version that a client is told. With overlays it is a hash, so that all processes agree on it and nothing is
 * stored for a combination. A client that moves to another keeps its number once in 2^30 times, and `hash` then differs.
 */
export function clientVersionOf(version: number, overlays: readonly Pick<Overlay, 'changeSetId'>[]): number {
  if (overlays.length === 0) return version;
  const name = [version, ...overlays.map(({ changeSetId }) => changeSetId)].join();
  return FIRST_MIXED_VERSION + (hash('sha256', name, 'buffer').readUInt32BE() % FIRST_MIXED_VERSION);
}
