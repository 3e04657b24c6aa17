import { expect, test } from 'vitest';
import { actionVariables, appliesTo, askedFields, startingValues } from '../actions/action-input';
import { listVariables, readListState, writeListState } from '../list/list-params';
import { readCatalog } from './read-catalog';

const sdl = `
  input NumberRange { min: Float, max: Float }
  type Keeper { id: ID! revision: Int! name: String! motto: String age: Int! away: Boolean! email: String @requires(permission: "personal") }
  type KeeperConnection { nodes: [Keeper!]! }
  input KeeperFilter { age: NumberRange away: Boolean email: String @requires(permission: "personal") }
  enum KeeperSort { name email @requires(permission: "personal") }
  input KeeperInput { name: String motto: String email: String }
  type Query {
    zooKeepers(search: String, filter: KeeperFilter, sortBy: KeeperSort, zooId: ID): KeeperConnection! @requires(permission: "read") @resource(title: "name", columns: ["name", "email"])
  }
  type Mutation {
    editKeeper(id: ID!, revision: Int!, reason: String!, input: KeeperInput!, requestId: ID): Keeper! @requires(permission: "write") @action(on: "Keeper", target: "id", prefill: true, when: "!away")
  }
`;
const keepers = (...permissions) => readCatalog(sdl, permissions).resources[0];
const names = (fields) => fields.map(({ name }) => name);

test('the catalog holds only what the viewer may use', () => {
  expect(keepers()).toBeUndefined();
  expect(JSON.stringify(keepers('read'))).not.toMatch(/email|editKeeper/);

  const full = keepers('read', 'personal');
  expect(full.path).toBe('/zoo-keepers');
  expect(names(full.columns)).toEqual(['name', 'email']);
  expect(names(full.filters)).toEqual(['age', 'away', 'email', 'zooId']);
  expect(full.sortKeys).toEqual(['name', 'email']);
});

test('a list survives the trip through its URL', () => {
  const source = keepers('read');
  const state = {
    search: 'a&b',
    filters: { age: { min: 0 }, away: false },
    sortBy: 'name',
    descending: true,
    cursors: ['x'],
  };
  expect(readListState(source, writeListState(source, state))).toEqual(state);
  expect(listVariables(source, state, { zooId: 'z' })).toEqual({
    search: 'a&b',
    filter: state.filters,
    zooId: 'z',
    sortBy: 'name',
    descending: true,
    after: 'x',
  });
});

test('a link with a forbidden or malformed filter opens the plain list', () => {
  const source = keepers('read');
  expect(listVariables(source, readListState(source, new URLSearchParams('f.email=a&f.age=x..y&sort=-email')))).toEqual(
    {},
  );
});

test('an action flattens its input, and clears only what the viewer emptied', () => {
  const [action] = keepers('read', 'write').actions;
  const record = { id: 'k', revision: 4, name: 'North gate', motto: 'Feed first', away: false };
  const fields = askedFields(action);
  const values = { ...startingValues(action, fields, record), motto: '', reason: 'Asked' };

  expect(names(fields)).toEqual(['name', 'motto', 'email', 'reason']);
  expect(actionVariables(action, values, record)).toEqual({
    id: 'k',
    revision: 4,
    reason: 'Asked',
    input: { name: 'North gate', motto: null },
  });
  expect([appliesTo(action, record), appliesTo(action, { away: true })]).toEqual([true, false]);
});

test('a resource of one row has no list, and is a form only for a viewer who may update it', () => {
  const rules = (...permissions) =>
    readCatalog(
      `${sdl}
    type ZooRules { opensAt: Int! }
    input ZooRulesInput { opensAt: Int }
    extend type Query { zooRules: ZooRules! @resource(group: "team") }
    extend type Mutation { updateZooRules(input: ZooRulesInput!): ZooRules! @requires(permission: "write") }`,
      permissions,
    ).resources[0];
  expect(rules()).toMatchObject({ path: '/zoo-rules', singleton: true, detail: { name: 'zooRules' } });
  expect([rules().list, rules().writes.update]).toEqual([undefined, undefined]);
  expect(rules('write').writes.update.name).toBe('updateZooRules');
});

test('a panel stands over any connection or object, though it is no resource', () => {
  const { panels } = readCatalog(
    `${sdl}
    type Meal { id: ID! dish: String! cost: Int @requires(permission: "money") }
    type MealConnection { nodes: [Meal!]! }
    extend type Query {
      meals(keeperId: ID!): MealConnection! @panel(on: "Keeper", by: "keeperId")
      lastMeal(keeperId: ID!): Meal @panel(on: "Keeper", by: "keeperId")
    }
    extend type Mutation { cancelMeal(id: ID!): Meal @action(on: "Meal", target: "id") }`,
    [],
  );
  expect(panels.map(({ shows, title, source }) => [shows, title.en, names(source.columns)])).toEqual([
    ['list', 'Meals', ['dish']],
    ['facts', 'Last meal', ['dish']],
  ]);
  expect(panels[0].source.actions.map(({ operation }) => operation.name)).toEqual(['cancelMeal']);
});

test('a panel takes its columns and tab from the schema, and needs its query', () => {
  const withPanel = `${sdl} extend type Query {
    zoo(id: ID!): ID @panel(on: "Zoo", query: "zooKeepers", by: "zooId", fields: ["age", "email"], tab: ["Staff", "员工"])
  }`;
  expect(readCatalog(withPanel, []).panels).toEqual([]);
  const [panel] = readCatalog(withPanel, ['read']).panels;
  expect(panel).toMatchObject({ on: 'Zoo', by: 'zooId', from: 'id', tab: { en: 'Staff', zh: '员工' } });
  expect(names(panel.source.columns)).toEqual(['age']);
});
