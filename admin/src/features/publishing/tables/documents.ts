import { graphql } from '../../../generated';

export const DeclarationsQuery = graphql(`
  query Declarations {
    declarations {
      ...DeclarationText
    }
  }

  fragment DeclarationText on Declaration {
    name
    sdl
    revision
    draftState
    isFile
    supersededBy
    tables
  }
`);

export const DeclaredTablesQuery = graphql(`
  query DeclaredTables {
    declarations {
      name
      isFile
      tables
    }
  }
`);

export const CheckQuery = graphql(`
  query CheckDeclarations($declarations: [DeclarationInput!]!) {
    checkDeclarations(declarations: $declarations) {
      mistakes {
        name
        line
        message
      }
    }
  }
`);

export const SaveDeclarations = graphql(`
  mutation SaveDeclarations($declarations: [DeclarationInput!]!, $requestId: ID!) {
    saveDeclarations(declarations: $declarations, requestId: $requestId) {
      name
    }
  }
`);

export const DeleteDeclaration = graphql(`
  mutation DeleteDeclaration($name: String!, $revision: Int!, $withRows: Boolean, $requestId: ID!) {
    deleteDeclaration(name: $name, revision: $revision, withRows: $withRows, requestId: $requestId) {
      name
    }
  }
`);

export const ProposeTables = graphql(`
  query ProposeTables($fileId: ID!, $encoding: String, $sheets: [String!]!) {
    proposeTables(fileId: $fileId, encoding: $encoding, sheets: $sheets) {
      ...Proposal
    }
  }

  fragment Proposal on ImportProposal {
    sheet
    type
    sdl
    notes
    columns {
      field
      header
      values
      hasMore
    }
  }
`);

export const ProposeField = graphql(`
  query ProposeField($fileId: ID!, $encoding: String, $sheet: String!, $column: String!, $collection: String!) {
    proposeField(fileId: $fileId, encoding: $encoding, sheet: $sheet, column: $column, collection: $collection) {
      ...Proposal
    }
  }
`);
