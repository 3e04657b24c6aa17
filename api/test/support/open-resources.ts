interface Resource {
  close(): Promise<unknown>;
}

const open: Resource[] = [];

/** `close` must be safe to call twice. */
export function closeWithFile(resource: Resource): void {
  open.push(resource);
}

export async function closeOpenResources(): Promise<void> {
  for (const resource of open.splice(0).reverse()) await resource.close();
}
