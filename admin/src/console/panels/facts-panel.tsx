import { useCatalog, useLocalize, type Row, type Source } from '../../fields';
import { Card } from '../../ui';
import { OfferButtons, type Offer } from '../actions/offers';
import { useActionDialog } from '../actions/use-action-dialog';
import { Loading } from '../loading';
import type { FieldOf, ListName, QueryName, RowOf } from '../schema/names';
import {
  argumentsOf,
  namesIn,
  resolveShown,
  titleFor,
  type PanelComponent,
  type PanelDeclaration,
  type Shown,
} from './declaration';
import { ShownFacts } from './shown-facts';
import { useAnswer } from './use-answer';

interface FactsLook<Name extends string = string, Subject = Row> {
  facts: readonly Shown<Name, NoInfer<Subject>>[];
  /** In the heading. They act on the owner. */
  actions?: readonly Offer[];
}

/** The facts of a query's one object. It is left out when there is none, or the viewer may not use the query. */
export function factsPanel<Query extends Exclude<QueryName, ListName>, const Name extends FieldOf<Query>>(
  declaration: PanelDeclaration<Query> & FactsLook<Name, Pick<RowOf<Query>, Name>>,
): PanelComponent {
  // The query is built from the same names that the types above were picked by.
  const declared = declaration as unknown as PanelDeclaration & FactsLook;
  return function FactsPanel({ record = {} }) {
    const source = useCatalog().sourceOf(declared.query);
    if (!source || (declared.when && !declared.when(record))) return null;
    return <AnswerCard {...declared} source={source} owner={record} fixed={argumentsOf(declared, record)} />;
  };
}

interface AnswerCardProps extends FactsLook, Pick<PanelDeclaration, 'title'> {
  source: Source;
  owner: Row;
  fixed: Row;
}

export function AnswerCard(props: AnswerCardProps) {
  const { source, owner, fixed, facts, actions = [] } = props;
  const localize = useLocalize();
  const shown = resolveShown(facts, source.fields);
  const { answer, error, refetch } = useAnswer(source, namesIn(shown), fixed);
  const { start, dialog } = useActionDialog(undefined, [owner]);
  if (answer === null) return null;
  const title = titleFor(props, owner, source.label);
  const buttons = (
    <div className="flex flex-wrap gap-2">
      <OfferButtons offers={actions} subject={owner} size="sm" onStart={start} />
    </div>
  );
  return (
    <Card flush={!answer} title={title && localize(title)} actions={buttons}>
      {answer ? (
        <ShownFacts shown={shown} row={answer} layout="columns" />
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
      {dialog}
    </Card>
  );
}
