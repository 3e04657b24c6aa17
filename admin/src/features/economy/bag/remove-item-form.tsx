import type { ActionFormProps } from '../../../console';
import { asText } from '../../../fields';
import { BeforeAndAfter, Ceiling, FormWith, Named } from '../wallet';

/** Its record is a cell of a bag. */
export function RemoveItemForm(props: ActionFormProps) {
  const { quantity } = props.values;
  const held = Number(props.record.quantity);
  return (
    <FormWith {...props}>
      <p className="flex items-center rounded-lg border bg-subtle px-3 py-2.5">
        <Named type="Item" id={asText(props.record.itemId)} />
        <BeforeAndAfter before={held} after={held - (typeof quantity === 'number' ? quantity : 0)} />
      </p>
      <Ceiling amounts={[quantity]} />
    </FormWith>
  );
}
