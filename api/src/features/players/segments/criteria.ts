export const SEGMENT_LIMITS = { segments: 200, conditions: 20, values: 100, valueLength: 4000 };

export const SegmentMatch = { ALL: 'ALL', ANY: 'ANY' } as const;
export type SegmentMatch = keyof typeof SegmentMatch;

export const SegmentOperator = {
  IS: 'IS',
  IS_NOT: 'IS_NOT',
  IS_ONE_OF: 'IS_ONE_OF',
  IS_NONE_OF: 'IS_NONE_OF',
  AT_LEAST: 'AT_LEAST',
  AT_MOST: 'AT_MOST',
  MORE_THAN: 'MORE_THAN',
  LESS_THAN: 'LESS_THAN',
} as const;
export type SegmentOperator = keyof typeof SegmentOperator;

export type Condition = { trait: string; of?: string | null; operator: SegmentOperator; value: string };

/** Who is in a segment. It is plain JSON, so it can be stored. */
export type Criteria = { match: SegmentMatch; conditions: Condition[] };
