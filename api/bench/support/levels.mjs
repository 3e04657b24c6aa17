export function levelsCsv(count) {
  const line = (n) =>
    `level-${n},${n},${n},/assets/levels/${n}.png,answer ${n},first hint ${n},second hint ${n},third hint ${n}`;
  return [
    'id,level,sortOrder,imageUrl,answer,hint1,hint2,hint3',
    ...Array.from({ length: count }, (_, index) => line(index + 1)),
  ].join('\r\n');
}

export async function importLevels({ url, token, admin }, body, count) {
  const headers = { authorization: `Bearer ${token}` };
  const { fileId } = await (
    await fetch(`${url}/admin/imports?name=levels.csv`, { method: 'POST', headers, body })
  ).json();
  await admin('mutation ($fileId: ID!) { applyImport(input: { fileId: $fileId }) { id } }', { fileId });
  const { publish } = await admin('mutation { publish(note: "Benchmark", acceptWarnings: true) { changeCount } }');
  if (publish.changeCount !== count)
    throw new Error(`Expected ${count} published rows, and found ${publish.changeCount}.`);
}
