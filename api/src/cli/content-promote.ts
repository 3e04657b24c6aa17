import { PICTURE_FOLDER } from '../content/picture-paths';
import { StartupError } from '../core/errors';
import { countOf } from '../core/text';
import type { PromotionReport } from '../features/publishing/promotion';
import { describeChanges, describeConflict, describeRest } from './promotion-report';
import { describeCounts, NoAnswer, print, Remote, warn, type RemoteOptions } from './remote';

export interface PromoteOptions extends RemoteOptions {
  from: string;
  fromToken: string;
  dryRun?: boolean;
  take?: string[];
  keep?: string[];
  leaveOut?: string[];
  conflicts?: string;
}

const HOW_TO_SETTLE =
  "Pass --take ADDRESS for the source's value or --keep ADDRESS for the target's, or --conflicts source or --conflicts target for all that are left.";

/** With two servers, a refusal must say whose it is. */
function asking(side: 'source' | 'target', remote: Remote) {
  return async (path: string, body?: Buffer): Promise<Buffer> => {
    try {
      return await remote.bytes(path, body);
    } catch (error) {
      if (error instanceof StartupError) error.message = `The ${side}: ${error.message}`;
      throw error;
    }
  };
}

function toReport(answer: Buffer): PromotionReport {
  try {
    return JSON.parse(answer.toString()) as PromotionReport;
  } catch {
    throw new StartupError('The target is not a Castellan server of this version.');
  }
}

function heading(
  { source: { name, version, baseVersion }, targetName }: PromotionReport,
  source: Remote,
  target: Remote,
): string {
  const since =
    baseVersion === null ? 'They have no release in common yet.' : `They have its release ${baseVersion} in common.`;
  return `Release ${version} of ${name ?? source.origin}, into the draft of ${targetName ?? target.origin}. ${since}`;
}

export async function promoteContent(options: PromoteOptions): Promise<void> {
  const { take, keep, leaveOut, conflicts, dryRun } = options;
  const [source, target] = [new Remote({ url: options.from, token: options.fromToken }, '--from'), new Remote(options)];
  if (source.origin === target.origin) throw new StartupError('--from and --url name the same server.');
  const [askSource, askTarget] = [asking('source', source), asking('target', target)];

  const offer = await askSource('/admin/promotion/offer', await askTarget('/admin/promotion/known'));
  const request = Buffer.concat([Buffer.from(`${JSON.stringify({ take, keep, leaveOut, conflicts })}\n`), offer]);
  const preview = toReport(await askTarget('/admin/promotion/preview', request));
  print(heading(preview, source, target));
  if (dryRun) print(describeChanges(preview));

  const open = preview.conflicts.filter(({ winner }) => !winner);
  if (open.length + preview.problems.length > 0) {
    warn(open.map(describeConflict), preview.problems, open.length > 0 ? [HOW_TO_SETTLE] : []);
    throw new StartupError('Nothing was promoted.');
  }
  if (dryRun) {
    print(preview.conflicts.map(describeConflict), describeCounts(preview), describeRest(preview));
    print('This was a dry run: nothing was promoted.');
    return;
  }

  for (const { id, format, name } of preview.pictures) {
    const bytes = await askSource(`${PICTURE_FOLDER}${id}.${format}`);
    await askTarget(`/admin/pictures?${new URLSearchParams({ name }).toString()}`, bytes);
  }
  const answer = await askTarget('/admin/promotion/apply', request).catch((error: unknown) => {
    if (!(error instanceof NoAnswer)) throw error;
    throw new StartupError(
      `${error.message} The promotion is in the draft whole or not at all; it is safe to run the command again.`,
    );
  });
  const report = toReport(answer);
  print(report.conflicts.map(describeConflict), describeCounts(report), describeRest(report));
  if (preview.pictures.length > 0) print(`Copied ${countOf(preview.pictures.length, 'picture')}.`);
  if (report.counts.length > 0) print('Promoted into the draft. Review and publish it to reach players.');
}
