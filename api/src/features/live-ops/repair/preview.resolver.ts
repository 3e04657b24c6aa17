import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, IntArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { ListExport } from '../../players/directory';
import { exportPreview } from './export-players';
import { PreviewPlayersArgs, RepairInput } from './input-types';
import { incidentsOf } from './leads';
import { overlayLeads } from './overlay-leads';
import {
  choosesAmount,
  holdsAmount,
  needsSubject,
  planRepair,
  RECORD_TYPES,
  remediesFor,
  repairableCauses,
  type Planner,
} from './plan';
import { previewPlayers, previewRepair } from './preview';
import {
  AffectedPlayerConnection,
  OverlayRepairLead,
  ReleaseIncidents,
  RepairableCause,
  RepairPreview,
} from './preview-types';

function plannerOf({ services: { db, clock, content, catalog }, release, audiences }: Context): Planner {
  return { tx: db.client, now: clock.now(), content, catalog, release, audiences };
}

@Resolver()
export class RepairPreviewResolver {
  @Query(() => [RepairableCause])
  @Requires('repairs.read')
  repairableCauses(@Ctx() { release, catalog }: Context): RepairableCause[] {
    return repairableCauses(catalog).map((cause) => ({
      cause,
      subjectType: RECORD_TYPES[cause] ?? release.model.find(catalog.causes[cause]?.subjects ?? '')?.name ?? null,
      needsSubject: needsSubject(cause),
      choosesAmount: choosesAmount(catalog, cause),
      holdsAmount: holdsAmount(catalog, cause),
      remedies: remediesFor(catalog, cause),
    }));
  }

  @Query(() => ReleaseIncidents, { description: 'Where to look. For a rollback, in the releases that it undid.' })
  @Requires('repairs.read')
  releaseIncidents(@IntArg('version') version: number, @Ctx() context: Context) {
    return incidentsOf(plannerOf(context), version);
  }

  @Query(() => [OverlayRepairLead], { description: 'Where to look in a campaign, an experiment or a test.' })
  @Requires('repairs.read')
  overlayIncidents(@IdArg('overlayId') overlayId: string, @Ctx() context: Context) {
    return overlayLeads(plannerOf(context), overlayId);
  }

  @Query(() => RepairPreview, { description: 'Who gained what, in totals, and what the repair would do.' })
  @Requires('repairs.read')
  async previewRepair(@Arg('input', () => RepairInput) input: RepairInput, @Ctx() context: Context) {
    const planner = plannerOf(context);
    return previewRepair(planner, await planRepair(planner, input));
  }

  @Query(() => AffectedPlayerConnection, { description: 'The same, player by player.' })
  @Requires('repairs.read')
  async affectedPlayers(@Args(() => PreviewPlayersArgs) args: PreviewPlayersArgs, @Ctx() context: Context) {
    const planner = plannerOf(context);
    return previewPlayers(planner, await planRepair(planner, args.input), args);
  }

  @Mutation(() => ListExport, { description: '`affectedPlayers` as CSV. A mutation, so that it is audited.' })
  @Requires('repairs.run')
  @Label("Export a repair's preview", '导出修复预览')
  exportAffectedPlayers(
    @Arg('input', () => RepairInput) input: RepairInput,
    @Arg('after', () => String, { nullable: true }) after: string | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => exportPreview(command, input, after));
  }
}
