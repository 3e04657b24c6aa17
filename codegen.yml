schema: api/schema/admin.graphql
documents:
  - admin/src/**/*.{ts,tsx}
  - '!admin/src/generated/**'
  - '!admin/src/**/*.test.ts'
generates:
  admin/src/generated/:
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
