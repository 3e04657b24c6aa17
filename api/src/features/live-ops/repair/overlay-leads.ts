import { nameOverlay } from '../../publishing/provenance';
import { requireOverlay, type Planner } from './plan';
import type { OverlayRepairLead } from './preview-types';
import { MOST_ROWS, rowLeads, subjectTables } from './row-leads';

/** What players did with the rows that an overlay changed. The arms of an experiment share the limit on rows. */
export async function overlayLeads(planner: Planner, overlayId: string): Promise<OverlayRepairLead[]> {
  const { tx, content } = planner;
  const { sets } = await requireOverlay(planner, overlayId, 'overlayId');
  const leads: OverlayRepairLead[] = [];
  for (const plural of subjectTables(planner)) {
    const edits = await tx.changeSetEdit.findMany({
      where: { changeSetId: { in: sets.map(({ id }) => id) }, collection: content.model.get(plural).storedAs },
      orderBy: [{ rowId: 'asc' }, { changeSetId: 'asc' }],
      take: MOST_ROWS,
    });
    for (const set of sets) {
      const overlay = nameOverlay(set, set.campaign);
      const when = { fromVersion: null, toVersion: null, overlayId: overlay.id };
      for (const edit of edits.filter(({ changeSetId }) => changeSetId === set.id))
        leads.push(...(await rowLeads(planner, content.toEdit(edit), when)).map((lead) => ({ ...lead, overlay })));
    }
  }
  return leads.sort((a, b) => b.playerCount - a.playerCount);
}
