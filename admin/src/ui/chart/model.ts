/** The number of a `--color-chart-*` token. */
export type ChartColor = 1 | 2 | 3 | 4;

export interface ChartSeries {
  name: string;
  color: ChartColor;
  shape: 'area' | 'line' | 'bar';
  /** Sits on top of the stacked series before it. */
  stacked?: boolean;
  /** For comparison with the series of its colour: a dashed line, or pale bars. */
  faint?: boolean;
}

export interface ChartPoint {
  /** On the axis. */
  label: string;
  /** In the tooltip and the table. Default: the label. */
  title?: string;
  /** A path that the table links to. */
  to?: string;
  /** One for each series. Null leaves a gap. */
  values: (number | null)[];
  /** Still growing, as today is. An area reaches it by a dashed line, so that it does not read as a fall. */
  unfinished?: boolean;
  /** Draws a line across the chart here. */
  mark?: { label: string; text: string };
}

export interface ChartData {
  series: ChartSeries[];
  points: ChartPoint[];
  /** `percent` takes shares from 0 to 1. */
  unit?: 'number' | 'percent';
  /** For lines only. Values that are not above zero leave gaps. */
  log?: boolean;
  /** For a pointer only, so offer the same by a link too. */
  onPick?: (index: number) => void;
}
