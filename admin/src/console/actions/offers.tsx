import { useCatalog, useLocalize, type Row, type Text } from '../../fields';
import { Button, ButtonLink, IconButton } from '../../ui';
import type { FeatureSlot } from '../feature';
import type { MutationArgumentOf, MutationName } from '../schema/names';
import { useCan } from '../viewer';
import { appliesTo } from './action-input';
import { useActionDialog, type StartAction } from './use-action-dialog';

interface Look<Subject, Owner> {
  label?: Text;
  icon?: string;
  /** `plain` is the label alone, and `icon` the icon alone. Default: `danger` for a dangerous action. */
  look?: 'primary' | 'danger' | 'plain' | 'icon';
  /** Offered only while this is truthy. */
  when?: (subject: Subject, owner: Owner) => unknown;
}

type MutationOffer<Subject, Owner> = Look<Subject, Owner> &
  {
    [Mutation in MutationName]: {
      mutation: Mutation;
      /** Arguments that the dialog then does not ask for. */
      args?: (subject: Subject, owner: Owner) => Partial<Record<MutationArgumentOf<Mutation>, unknown>>;
      /** What the dialog's title calls the subject. */
      name?: (subject: Subject, owner: Owner) => string | Text;
    };
  }[MutationName];

export interface LinkOffer<Subject = Row, Owner = Row> extends Look<Subject, Owner> {
  label: Text;
  to: (subject: Subject, owner: Owner) => string;
  permission?: string;
}

/** A button that opens a mutation's dialog, or a link. `Owner` is the record of the page around a row. */
export type Offer<Subject = Row, Owner = Row> = MutationOffer<Subject, Owner> | LinkOffer<Subject, Owner>;

/** Gives an offer's action and what opens its dialog, unless the viewer or the subject rules it out. */
export function useOffered(start: StartAction, owner: Row) {
  const { describe } = useCatalog();
  const localize = useLocalize();
  return ({ mutation, when, args, name }: MutationOffer<Row, Row>, subject: Row) => {
    const action = describe('mutation', mutation);
    if (!action || (when ? !when(subject, owner) : !appliesTo(action, subject))) return undefined;
    const fixed: Row | undefined = args?.(subject, owner);
    // The target is the subject itself, unless the arguments name another.
    const target = action.target && !(action.target in (fixed ?? {})) ? action.target : undefined;
    const records = action.on && !action.target && !args ? [] : [subject];
    const words = name?.(subject, owner);
    const called = typeof words === 'object' ? localize(words) : words;
    return { action, called, open: () => start({ ...action, target }, records, { fixed, subject: called }) };
  };
}

interface OfferButtonsProps {
  offers: readonly Offer[];
  subject: Row;
  owner?: Row;
  size?: 'sm';
  onStart: StartAction;
}

export function OfferButtons({ offers, subject, owner = subject, size, onStart }: OfferButtonsProps) {
  const can = useCan();
  const localize = useLocalize();
  const offered = useOffered(onStart, owner);
  return offers.map((offer, at) => {
    const variant = offer.look === 'primary' ? 'primary' : 'secondary';
    if ('to' in offer) {
      const { to, label, icon, permission, when = () => true } = offer;
      if (!can(permission) || !when(subject, owner)) return null;
      return (
        <ButtonLink key={at} to={to(subject, owner)} size={size} variant={variant} icon={icon}>
          {localize(label)}
        </ButtonLink>
      );
    }
    const { action, called, open } = offered(offer, subject) ?? {};
    if (!action) return null;
    const label = localize(offer.label ?? action.label);
    const icon = offer.icon ?? action.icon;
    if (offer.look === 'icon') {
      const named = [label, called].filter(Boolean).join(' · ');
      return <IconButton key={at} icon={icon} label={named} onClick={open} />;
    }
    return (
      <Button
        key={at}
        size={size}
        variant={variant}
        onClick={open}
        {...(offer.look !== 'plain' && {
          icon,
          className: (action.danger ?? offer.look === 'danger') ? 'text-danger' : undefined,
        })}
      >
        {label}
      </Button>
    );
  });
}

/** Offers with their dialog, for a page's heading. */
export function Offers({ offers, subject = {} }: { offers: readonly Offer[]; subject?: Row }) {
  const { start, dialog } = useActionDialog(undefined, [subject]);
  return (
    <>
      <OfferButtons offers={offers} subject={subject} onStart={start} />
      {dialog}
    </>
  );
}

/** The main button of a type's list, where that leads to a page. */
export const listLink = (
  type: string,
  { needs, ...link }: Omit<LinkOffer, 'to'> & { to: string; needs?: string },
): FeatureSlot => ({
  type,
  needs,
  place: 'listActions',
  component: () => <Offers offers={[{ look: 'primary', icon: 'plus', ...link, to: () => link.to }]} />,
});
