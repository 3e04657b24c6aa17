generates:
  admin/src/generated/:
    schema: api/schema/admin.graphql
    documents:
      - admin/src/**/*.{ts,tsx}
      - '!admin/src/generated/**'
      - '!admin/src/**/*.test.ts'
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      useTypeImports: true
      enumsAsTypes: true
      strictScalars: true
      scalars:
        DateTime: string
        JSON: unknown
        SafeInt: number
        ID: string
  admin/src/generated/schema.ts:
    schema: api/schema/admin.graphql
    plugins:
      - ./admin/tools/schema-types.mjs
  sdk/src/generated/schema.ts:
    schema: api/schema/game.graphql
    plugins:
      - ./sdk/tools/codegen-plugin.mjs: { part: types }
  sdk/src/generated/operations.ts:
    schema: api/schema/game.graphql
    plugins:
      - ./sdk/tools/codegen-plugin.mjs: { part: operations }
