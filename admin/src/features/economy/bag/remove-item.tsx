import { action } from '../../../console';
import { asText } from '../../../fields';
import { BeforeAndAfter, Ceiling, Named } from '../wallet';

export const removeItem = action('removeItem', {
  danger: true,
  Preview: ({ record: cell, values: { quantity } }) => (
    <>
      <p className="flex items-center rounded-lg border bg-subtle px-3 py-2.5">
        <Named type="Item" id={asText(cell.itemId)} />
        <BeforeAndAfter
          before={Number(cell.quantity)}
          after={Number(cell.quantity) - (typeof quantity === 'number' ? quantity : 0)}
        />
      </p>
      <Ceiling amounts={[quantity]} />
    </>
  ),
});
