import { skipToken, useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useCan } from '../../../console';
import { asList, asText, referenceTo, useKind } from '../../../fields';
import { Checkbox } from '../../../ui';
import { useRpgText } from './messages';
import { ChoicesQuery, SkillStepsQuery } from './documents';
import { editsOf, valueIn, type Part } from './edits';
import { PartRow, ROW, type Editing } from './part-row';
import { SkillRow, StepRow, WHOLE_NUMBER } from './step-rows';

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={title} className="border-t pb-2">
      <h3 className="px-4 pt-3 pb-1 font-semibold">{title}</h3>
      {children}
    </div>
  );
}

function AddSkill({ edit }: Editing) {
  const t = useRpgText();
  const { ids = [], values } = useQuery(SkillStepsQuery).data?.skills.columns ?? {};
  // A skill that has no levels cannot be learnt.
  const field = {
    ...referenceTo('Skill'),
    among: { ids: ids.filter((_id, at) => asList(values?.[0]?.draft)[at] != null) },
  };
  const { Input } = useKind(field);
  function learn(id: unknown) {
    const part = { kind: 'skills', id: asText(id) } as const;
    edit.set(part, valueIn(edit.sheet, part) || 1);
  }
  return (
    <label className={ROW}>
      <span className="leading-8 text-muted">{t('addSkill')}</span>
      <Input field={field} value={null} onChange={learn} control={{}} path="" errors={{}} />
    </label>
  );
}

export function SheetParts(editing: Editing) {
  const t = useRpgText();
  const { sheet, edits } = editing.edit;
  const readsContent = useCan()('content.read');
  const choices = useQuery(ChoicesQuery, readsContent ? {} : skipToken).data;
  /** What the character holds is listed even when the content no longer has it. */
  const partsOf = (kind: Part['kind'], held: string[], offered: { id: string }[] = []) =>
    [...new Set([...offered.map(({ id }) => id), ...held, ...editsOf(edits, kind).map(({ id }) => id)])].map((id) => ({
      kind,
      id,
    }));
  const slots = partsOf(
    'equipment',
    sheet.equipment.map(({ slotId }) => slotId),
    choices?.equipmentSlots.nodes,
  );
  const skills = partsOf(
    'skills',
    sheet.skills.map(({ skillId }) => skillId),
  );
  const lines = partsOf(
    'tiers',
    sheet.tiers.map(({ lineId }) => lineId),
    choices?.growthLines.nodes,
  );
  const outfits = partsOf('outfits', sheet.ownedOutfitIds, choices?.outfits.nodes);

  const { titles = [], values = [] } = choices?.growthTiers.columns ?? {};
  const [lineIds, numbers] = values.map(({ draft }) => asList(draft));
  const tiersOf = (lineId: string) =>
    new Map(titles.flatMap((title, at) => (lineIds?.[at] === lineId ? [[Number(numbers?.[at]), title] as const] : [])));

  return (
    <>
      <div className="py-2">
        <PartRow {...editing} part={{ kind: 'level', id: '' }} label={t('level')} field={WHOLE_NUMBER} />
      </div>
      <Section title={t('equipment')}>
        {slots.map((part) => (
          <PartRow
            {...editing}
            key={part.id}
            part={part}
            type="EquipmentSlot"
            field={{ ...referenceTo('Item'), among: { slotId: part.id } }}
          />
        ))}
      </Section>
      <Section title={t('tiers')}>
        {lines.map((part) => {
          const tiers = tiersOf(part.id);
          return (
            <StepRow
              {...editing}
              key={part.id}
              part={part}
              type="GrowthLine"
              steps={readsContent ? [...tiers.keys()] : undefined}
              nameOf={(tier) => (tier > 0 ? [tier, tiers.get(tier)].filter(Boolean).join(' · ') : t('none'))}
            />
          );
        })}
      </Section>
      <Section title={t('skills')}>
        {skills.map(({ id }) => (
          <SkillRow {...editing} key={id} id={id} readsContent={readsContent} />
        ))}
        {!editing.readOnly && readsContent && <AddSkill {...editing} />}
        {editing.readOnly && skills.length === 0 && <p className="px-4 py-1.5 text-muted">{t('none')}</p>}
      </Section>
      <Section title={t('outfits')}>
        <PartRow {...editing} part={{ kind: 'outfitId', id: '' }} label={t('worn')} field={referenceTo('Outfit')} />
        {outfits.map((part) => (
          <PartRow
            {...editing}
            key={part.id}
            part={part}
            type="Outfit"
            field={WHOLE_NUMBER}
            words={(owned) => t(owned ? 'owned' : 'notOwned')}
            input={({ control, value, onChange }) => (
              <Checkbox
                {...control}
                className="py-1.5"
                checked={Boolean(value)}
                onChange={({ target }) => onChange(target.checked)}
              >
                {t('owned')}
              </Checkbox>
            )}
          />
        ))}
      </Section>
    </>
  );
}
