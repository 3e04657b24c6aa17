/* eslint-disable */
import * as types from './graphql';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';

/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      username\n      roleName\n    }\n  }\n": typeof types.InvitationDocument,
    "\n  mutation AcceptInvitation($token: String!, $password: String!) {\n    acceptInvitation(token: $token, password: $password) {\n      id\n    }\n  }\n": typeof types.AcceptInvitationDocument,
    "\n  mutation CompleteSetup($token: String!, $username: String!, $password: String!, $sampleGame: Boolean) {\n    completeSetup(token: $token, username: $username, password: $password, sampleGame: $sampleGame) {\n      id\n    }\n  }\n": typeof types.CompleteSetupDocument,
    "\n  mutation SignIn($username: String!, $password: String!, $totp: String) {\n    signIn(username: $username, password: $password, totp: $totp) {\n      id\n    }\n  }\n": typeof types.SignInDocument,
    "\n  query Session {\n    viewer {\n      id\n      username\n      roleName\n      permissions\n      totpEnabled\n      totpRequired\n      recoveryCodesLeft\n    }\n    schemaSdl\n  }\n": typeof types.SessionDocument,
    "\n  query Installation {\n    installation {\n      needsSetup\n    }\n  }\n": typeof types.InstallationDocument,
    "\n  mutation SignOut {\n    signOut\n  }\n": typeof types.SignOutDocument,
    "\n  query PendingCount {\n    pendingChanges {\n      totalCount\n    }\n  }\n": typeof types.PendingCountDocument,
    "\n  query RowHistory($collection: String!, $id: ID!, $after: String) {\n    page: rowHistory(collection: $collection, id: $id, first: 20, after: $after) {\n      nodes {\n        revision\n        event\n        authorName\n        at\n        data\n        fields {\n          field\n          before\n          after\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": typeof types.RowHistoryDocument,
    "\n  query RowUsers($collection: String!, $id: ID!, $after: String) {\n    page: rowUsers(collection: $collection, id: $id, after: $after) {\n      nodes {\n        collection\n        rowId\n        title\n        path\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": typeof types.RowUsersDocument,
    "\n  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {\n    before: characterSaveData(characterId: $characterId, revision: $from)\n    after: characterSaveData(characterId: $characterId, revision: $to)\n  }\n": typeof types.TwoSavesDocument,
    "\n  query CharacterSaves($characterId: ID!) {\n    characterSaves(characterId: $characterId, first: 50) {\n      nodes {\n        revision\n        savedAt\n        authorName\n        bytes\n      }\n    }\n  }\n": typeof types.CharacterSavesDocument,
    "\n  query PlayerWallets($accountId: ID!, $after: String) {\n    page: wallets(accountId: $accountId, first: 200, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n": typeof types.PlayerWalletsDocument,
    "\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        name\n      }\n    }\n  }\n": typeof types.LivingCharactersDocument,
    "\n  query CharacterBag($characterId: ID!, $after: String) {\n    page: bagCells(characterId: $characterId, first: 100, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        slot\n        itemId\n        quantity\n        published\n      }\n    }\n  }\n": typeof types.CharacterBagDocument,
    "\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n": typeof types.ViewerCeilingDocument,
    "\n  query PlayerEmails($accountId: ID!, $after: String) {\n    page: emailDeliveries(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        subject\n        state\n        createdAt\n      }\n    }\n  }\n": typeof types.PlayerEmailsDocument,
    "\n  query EmailSetup {\n    emailSetup {\n      configured\n      from\n    }\n  }\n": typeof types.EmailSetupDocument,
    "\n  query PreviewEmail($input: EmailContentInput!) {\n    previewEmail(input: $input) {\n      subject\n      text\n      html\n      variables\n    }\n  }\n": typeof types.PreviewEmailDocument,
    "\n  query PlayerMail($accountId: ID!, $after: String) {\n    page: playerMail(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        title\n        sendAt\n        expiresAt\n        readAt\n        claimedAt\n        deletedAt\n        recalledAt\n        reward {\n          currencies {\n            currencyId\n            amount\n          }\n          items {\n            itemId\n            quantity\n          }\n        }\n      }\n    }\n  }\n": typeof types.PlayerMailDocument,
    "\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n": typeof types.PreviewMailDocument,
    "\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n": typeof types.SendMailDocument,
    "\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n    }\n  }\n": typeof types.MaintenanceDocument,
    "\n  query PastMaintenance($after: String) {\n    page: pastMaintenance(first: 10, after: $after) {\n      nodes {\n        id\n        title\n        startsAt\n        endsAt\n        authorName\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": typeof types.PastMaintenanceDocument,
    "\n  mutation EndMaintenance {\n    endMaintenance {\n      id\n    }\n  }\n": typeof types.EndMaintenanceDocument,
    "\n  mutation CancelMaintenance($id: ID!) {\n    cancelMaintenance(id: $id)\n  }\n": typeof types.CancelMaintenanceDocument,
    "\n  query ReleaseStatus {\n    liveRelease {\n      ...ReleaseSummary\n    }\n    pendingChanges {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n  }\n": typeof types.ReleaseStatusDocument,
    "\n  query PlayerDevices($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: identities(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        provider\n        platform\n        lastUsedAt\n        subject @include(if: $personal)\n      }\n    }\n  }\n": typeof types.PlayerDevicesDocument,
    "\n  query PlayerNotes($accountId: ID!, $after: String) {\n    page: staffNotes(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        text\n        authorName\n        createdAt\n      }\n    }\n  }\n": typeof types.PlayerNotesDocument,
    "\n  query PlayerTimeline($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: timeline(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        kind\n        label {\n          en\n          zh\n        }\n        actorName\n        reason\n        targetType\n        targetId\n        details\n        before\n        after\n        address @include(if: $personal)\n      }\n    }\n  }\n": typeof types.PlayerTimelineDocument,
    "\n  query PlayerAdventure($accountId: ID!) {\n    adventureProgress(accountId: $accountId) {\n      level\n      experience\n      experienceToNext\n      health\n      maxHealth\n      enrolledChapterIds\n      completedChapterIds\n      defeatedEncounterIds\n      battle {\n        encounterId\n        turn\n        hearts\n      }\n    }\n  }\n": typeof types.PlayerAdventureDocument,
    "\n  query PlayerLevels($accountId: ID!, $after: String) {\n    page: levelRecords(accountId: $accountId, first: 10, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        levelId\n        number\n        attempts\n        wrongAnswers\n        paidHints\n        firstClearedAt\n      }\n    }\n  }\n": typeof types.PlayerLevelsDocument,
    "\n  query PlayerPuzzle($accountId: ID!) {\n    puzzleProgress(accountId: $accountId) {\n      currentLevelId\n      completedCount\n      levelCount\n    }\n  }\n": typeof types.PlayerPuzzleDocument,
    "\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n": typeof types.ChangeCountFragmentDoc,
    "\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    live\n  }\n": typeof types.ReleasesDocument,
    "\n  query Release($version: Int!) {\n    release(version: $version) {\n      ...ReleaseSummary\n    }\n    liveRelease {\n      version\n    }\n  }\n": typeof types.ReleaseDocument,
    "\n  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {\n    compareReleases(from: $from, to: $to) {\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n  }\n": typeof types.ComparisonDocument,
    "\n  query RollbackEffect($from: Int!, $to: Int!) {\n    compareReleases(from: $from, to: $to) {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n    pendingChanges {\n      totalCount\n    }\n  }\n": typeof types.RollbackEffectDocument,
    "\n  mutation Rollback($version: Int!, $reason: String!, $requestId: ID!) {\n    rollback(version: $version, reason: $reason, requestId: $requestId) {\n      version\n    }\n  }\n": typeof types.RollbackDocument,
    "\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n": typeof types.DiscardReviewedDocument,
    "\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n": typeof types.PublishDocument,
    "\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n  }\n": typeof types.ReviewDocument,
    "\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n": typeof types.PermissionGroupsDocument,
};
const documents: Documents = {
    "\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      username\n      roleName\n    }\n  }\n": types.InvitationDocument,
    "\n  mutation AcceptInvitation($token: String!, $password: String!) {\n    acceptInvitation(token: $token, password: $password) {\n      id\n    }\n  }\n": types.AcceptInvitationDocument,
    "\n  mutation CompleteSetup($token: String!, $username: String!, $password: String!, $sampleGame: Boolean) {\n    completeSetup(token: $token, username: $username, password: $password, sampleGame: $sampleGame) {\n      id\n    }\n  }\n": types.CompleteSetupDocument,
    "\n  mutation SignIn($username: String!, $password: String!, $totp: String) {\n    signIn(username: $username, password: $password, totp: $totp) {\n      id\n    }\n  }\n": types.SignInDocument,
    "\n  query Session {\n    viewer {\n      id\n      username\n      roleName\n      permissions\n      totpEnabled\n      totpRequired\n      recoveryCodesLeft\n    }\n    schemaSdl\n  }\n": types.SessionDocument,
    "\n  query Installation {\n    installation {\n      needsSetup\n    }\n  }\n": types.InstallationDocument,
    "\n  mutation SignOut {\n    signOut\n  }\n": types.SignOutDocument,
    "\n  query PendingCount {\n    pendingChanges {\n      totalCount\n    }\n  }\n": types.PendingCountDocument,
    "\n  query RowHistory($collection: String!, $id: ID!, $after: String) {\n    page: rowHistory(collection: $collection, id: $id, first: 20, after: $after) {\n      nodes {\n        revision\n        event\n        authorName\n        at\n        data\n        fields {\n          field\n          before\n          after\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": types.RowHistoryDocument,
    "\n  query RowUsers($collection: String!, $id: ID!, $after: String) {\n    page: rowUsers(collection: $collection, id: $id, after: $after) {\n      nodes {\n        collection\n        rowId\n        title\n        path\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": types.RowUsersDocument,
    "\n  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {\n    before: characterSaveData(characterId: $characterId, revision: $from)\n    after: characterSaveData(characterId: $characterId, revision: $to)\n  }\n": types.TwoSavesDocument,
    "\n  query CharacterSaves($characterId: ID!) {\n    characterSaves(characterId: $characterId, first: 50) {\n      nodes {\n        revision\n        savedAt\n        authorName\n        bytes\n      }\n    }\n  }\n": types.CharacterSavesDocument,
    "\n  query PlayerWallets($accountId: ID!, $after: String) {\n    page: wallets(accountId: $accountId, first: 200, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n": types.PlayerWalletsDocument,
    "\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        name\n      }\n    }\n  }\n": types.LivingCharactersDocument,
    "\n  query CharacterBag($characterId: ID!, $after: String) {\n    page: bagCells(characterId: $characterId, first: 100, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        slot\n        itemId\n        quantity\n        published\n      }\n    }\n  }\n": types.CharacterBagDocument,
    "\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n": types.ViewerCeilingDocument,
    "\n  query PlayerEmails($accountId: ID!, $after: String) {\n    page: emailDeliveries(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        subject\n        state\n        createdAt\n      }\n    }\n  }\n": types.PlayerEmailsDocument,
    "\n  query EmailSetup {\n    emailSetup {\n      configured\n      from\n    }\n  }\n": types.EmailSetupDocument,
    "\n  query PreviewEmail($input: EmailContentInput!) {\n    previewEmail(input: $input) {\n      subject\n      text\n      html\n      variables\n    }\n  }\n": types.PreviewEmailDocument,
    "\n  query PlayerMail($accountId: ID!, $after: String) {\n    page: playerMail(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        title\n        sendAt\n        expiresAt\n        readAt\n        claimedAt\n        deletedAt\n        recalledAt\n        reward {\n          currencies {\n            currencyId\n            amount\n          }\n          items {\n            itemId\n            quantity\n          }\n        }\n      }\n    }\n  }\n": types.PlayerMailDocument,
    "\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n": types.PreviewMailDocument,
    "\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n": types.SendMailDocument,
    "\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n    }\n  }\n": types.MaintenanceDocument,
    "\n  query PastMaintenance($after: String) {\n    page: pastMaintenance(first: 10, after: $after) {\n      nodes {\n        id\n        title\n        startsAt\n        endsAt\n        authorName\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": types.PastMaintenanceDocument,
    "\n  mutation EndMaintenance {\n    endMaintenance {\n      id\n    }\n  }\n": types.EndMaintenanceDocument,
    "\n  mutation CancelMaintenance($id: ID!) {\n    cancelMaintenance(id: $id)\n  }\n": types.CancelMaintenanceDocument,
    "\n  query ReleaseStatus {\n    liveRelease {\n      ...ReleaseSummary\n    }\n    pendingChanges {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n  }\n": types.ReleaseStatusDocument,
    "\n  query PlayerDevices($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: identities(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        provider\n        platform\n        lastUsedAt\n        subject @include(if: $personal)\n      }\n    }\n  }\n": types.PlayerDevicesDocument,
    "\n  query PlayerNotes($accountId: ID!, $after: String) {\n    page: staffNotes(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        text\n        authorName\n        createdAt\n      }\n    }\n  }\n": types.PlayerNotesDocument,
    "\n  query PlayerTimeline($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: timeline(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        kind\n        label {\n          en\n          zh\n        }\n        actorName\n        reason\n        targetType\n        targetId\n        details\n        before\n        after\n        address @include(if: $personal)\n      }\n    }\n  }\n": types.PlayerTimelineDocument,
    "\n  query PlayerAdventure($accountId: ID!) {\n    adventureProgress(accountId: $accountId) {\n      level\n      experience\n      experienceToNext\n      health\n      maxHealth\n      enrolledChapterIds\n      completedChapterIds\n      defeatedEncounterIds\n      battle {\n        encounterId\n        turn\n        hearts\n      }\n    }\n  }\n": types.PlayerAdventureDocument,
    "\n  query PlayerLevels($accountId: ID!, $after: String) {\n    page: levelRecords(accountId: $accountId, first: 10, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        levelId\n        number\n        attempts\n        wrongAnswers\n        paidHints\n        firstClearedAt\n      }\n    }\n  }\n": types.PlayerLevelsDocument,
    "\n  query PlayerPuzzle($accountId: ID!) {\n    puzzleProgress(accountId: $accountId) {\n      currentLevelId\n      completedCount\n      levelCount\n    }\n  }\n": types.PlayerPuzzleDocument,
    "\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n": types.ChangeCountFragmentDoc,
    "\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    live\n  }\n": types.ReleasesDocument,
    "\n  query Release($version: Int!) {\n    release(version: $version) {\n      ...ReleaseSummary\n    }\n    liveRelease {\n      version\n    }\n  }\n": types.ReleaseDocument,
    "\n  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {\n    compareReleases(from: $from, to: $to) {\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n  }\n": types.ComparisonDocument,
    "\n  query RollbackEffect($from: Int!, $to: Int!) {\n    compareReleases(from: $from, to: $to) {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n    pendingChanges {\n      totalCount\n    }\n  }\n": types.RollbackEffectDocument,
    "\n  mutation Rollback($version: Int!, $reason: String!, $requestId: ID!) {\n    rollback(version: $version, reason: $reason, requestId: $requestId) {\n      version\n    }\n  }\n": types.RollbackDocument,
    "\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n": types.DiscardReviewedDocument,
    "\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n": types.PublishDocument,
    "\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n  }\n": types.ReviewDocument,
    "\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n": types.PermissionGroupsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 *
 *
 * @example
 * ```ts
 * const query = graphql(`query GetUser($id: ID!) { user(id: $id) { name } }`);
 * ```
 *
 * The query argument is unknown!
 * Please regenerate the types.
 */
export function graphql(source: string): unknown;

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      username\n      roleName\n    }\n  }\n"): (typeof documents)["\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      username\n      roleName\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptInvitation($token: String!, $password: String!) {\n    acceptInvitation(token: $token, password: $password) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation AcceptInvitation($token: String!, $password: String!) {\n    acceptInvitation(token: $token, password: $password) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CompleteSetup($token: String!, $username: String!, $password: String!, $sampleGame: Boolean) {\n    completeSetup(token: $token, username: $username, password: $password, sampleGame: $sampleGame) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation CompleteSetup($token: String!, $username: String!, $password: String!, $sampleGame: Boolean) {\n    completeSetup(token: $token, username: $username, password: $password, sampleGame: $sampleGame) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SignIn($username: String!, $password: String!, $totp: String) {\n    signIn(username: $username, password: $password, totp: $totp) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation SignIn($username: String!, $password: String!, $totp: String) {\n    signIn(username: $username, password: $password, totp: $totp) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Session {\n    viewer {\n      id\n      username\n      roleName\n      permissions\n      totpEnabled\n      totpRequired\n      recoveryCodesLeft\n    }\n    schemaSdl\n  }\n"): (typeof documents)["\n  query Session {\n    viewer {\n      id\n      username\n      roleName\n      permissions\n      totpEnabled\n      totpRequired\n      recoveryCodesLeft\n    }\n    schemaSdl\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Installation {\n    installation {\n      needsSetup\n    }\n  }\n"): (typeof documents)["\n  query Installation {\n    installation {\n      needsSetup\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SignOut {\n    signOut\n  }\n"): (typeof documents)["\n  mutation SignOut {\n    signOut\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PendingCount {\n    pendingChanges {\n      totalCount\n    }\n  }\n"): (typeof documents)["\n  query PendingCount {\n    pendingChanges {\n      totalCount\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RowHistory($collection: String!, $id: ID!, $after: String) {\n    page: rowHistory(collection: $collection, id: $id, first: 20, after: $after) {\n      nodes {\n        revision\n        event\n        authorName\n        at\n        data\n        fields {\n          field\n          before\n          after\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"): (typeof documents)["\n  query RowHistory($collection: String!, $id: ID!, $after: String) {\n    page: rowHistory(collection: $collection, id: $id, first: 20, after: $after) {\n      nodes {\n        revision\n        event\n        authorName\n        at\n        data\n        fields {\n          field\n          before\n          after\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RowUsers($collection: String!, $id: ID!, $after: String) {\n    page: rowUsers(collection: $collection, id: $id, after: $after) {\n      nodes {\n        collection\n        rowId\n        title\n        path\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"): (typeof documents)["\n  query RowUsers($collection: String!, $id: ID!, $after: String) {\n    page: rowUsers(collection: $collection, id: $id, after: $after) {\n      nodes {\n        collection\n        rowId\n        title\n        path\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {\n    before: characterSaveData(characterId: $characterId, revision: $from)\n    after: characterSaveData(characterId: $characterId, revision: $to)\n  }\n"): (typeof documents)["\n  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {\n    before: characterSaveData(characterId: $characterId, revision: $from)\n    after: characterSaveData(characterId: $characterId, revision: $to)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CharacterSaves($characterId: ID!) {\n    characterSaves(characterId: $characterId, first: 50) {\n      nodes {\n        revision\n        savedAt\n        authorName\n        bytes\n      }\n    }\n  }\n"): (typeof documents)["\n  query CharacterSaves($characterId: ID!) {\n    characterSaves(characterId: $characterId, first: 50) {\n      nodes {\n        revision\n        savedAt\n        authorName\n        bytes\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerWallets($accountId: ID!, $after: String) {\n    page: wallets(accountId: $accountId, first: 200, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerWallets($accountId: ID!, $after: String) {\n    page: wallets(accountId: $accountId, first: 200, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        name\n      }\n    }\n  }\n"): (typeof documents)["\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        name\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CharacterBag($characterId: ID!, $after: String) {\n    page: bagCells(characterId: $characterId, first: 100, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        slot\n        itemId\n        quantity\n        published\n      }\n    }\n  }\n"): (typeof documents)["\n  query CharacterBag($characterId: ID!, $after: String) {\n    page: bagCells(characterId: $characterId, first: 100, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        slot\n        itemId\n        quantity\n        published\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n"): (typeof documents)["\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerEmails($accountId: ID!, $after: String) {\n    page: emailDeliveries(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        subject\n        state\n        createdAt\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerEmails($accountId: ID!, $after: String) {\n    page: emailDeliveries(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        subject\n        state\n        createdAt\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query EmailSetup {\n    emailSetup {\n      configured\n      from\n    }\n  }\n"): (typeof documents)["\n  query EmailSetup {\n    emailSetup {\n      configured\n      from\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewEmail($input: EmailContentInput!) {\n    previewEmail(input: $input) {\n      subject\n      text\n      html\n      variables\n    }\n  }\n"): (typeof documents)["\n  query PreviewEmail($input: EmailContentInput!) {\n    previewEmail(input: $input) {\n      subject\n      text\n      html\n      variables\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerMail($accountId: ID!, $after: String) {\n    page: playerMail(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        title\n        sendAt\n        expiresAt\n        readAt\n        claimedAt\n        deletedAt\n        recalledAt\n        reward {\n          currencies {\n            currencyId\n            amount\n          }\n          items {\n            itemId\n            quantity\n          }\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerMail($accountId: ID!, $after: String) {\n    page: playerMail(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        title\n        sendAt\n        expiresAt\n        readAt\n        claimedAt\n        deletedAt\n        recalledAt\n        reward {\n          currencies {\n            currencyId\n            amount\n          }\n          items {\n            itemId\n            quantity\n          }\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n"): (typeof documents)["\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n"): (typeof documents)["\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n    }\n  }\n"): (typeof documents)["\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        authorName\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PastMaintenance($after: String) {\n    page: pastMaintenance(first: 10, after: $after) {\n      nodes {\n        id\n        title\n        startsAt\n        endsAt\n        authorName\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"): (typeof documents)["\n  query PastMaintenance($after: String) {\n    page: pastMaintenance(first: 10, after: $after) {\n      nodes {\n        id\n        title\n        startsAt\n        endsAt\n        authorName\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EndMaintenance {\n    endMaintenance {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation EndMaintenance {\n    endMaintenance {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelMaintenance($id: ID!) {\n    cancelMaintenance(id: $id)\n  }\n"): (typeof documents)["\n  mutation CancelMaintenance($id: ID!) {\n    cancelMaintenance(id: $id)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReleaseStatus {\n    liveRelease {\n      ...ReleaseSummary\n    }\n    pendingChanges {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n  }\n"): (typeof documents)["\n  query ReleaseStatus {\n    liveRelease {\n      ...ReleaseSummary\n    }\n    pendingChanges {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerDevices($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: identities(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        provider\n        platform\n        lastUsedAt\n        subject @include(if: $personal)\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerDevices($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: identities(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        provider\n        platform\n        lastUsedAt\n        subject @include(if: $personal)\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerNotes($accountId: ID!, $after: String) {\n    page: staffNotes(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        text\n        authorName\n        createdAt\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerNotes($accountId: ID!, $after: String) {\n    page: staffNotes(accountId: $accountId, first: 5, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        text\n        authorName\n        createdAt\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerTimeline($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: timeline(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        kind\n        label {\n          en\n          zh\n        }\n        actorName\n        reason\n        targetType\n        targetId\n        details\n        before\n        after\n        address @include(if: $personal)\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerTimeline($accountId: ID!, $personal: Boolean!, $after: String) {\n    page: timeline(accountId: $accountId, first: 20, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        kind\n        label {\n          en\n          zh\n        }\n        actorName\n        reason\n        targetType\n        targetId\n        details\n        before\n        after\n        address @include(if: $personal)\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerAdventure($accountId: ID!) {\n    adventureProgress(accountId: $accountId) {\n      level\n      experience\n      experienceToNext\n      health\n      maxHealth\n      enrolledChapterIds\n      completedChapterIds\n      defeatedEncounterIds\n      battle {\n        encounterId\n        turn\n        hearts\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerAdventure($accountId: ID!) {\n    adventureProgress(accountId: $accountId) {\n      level\n      experience\n      experienceToNext\n      health\n      maxHealth\n      enrolledChapterIds\n      completedChapterIds\n      defeatedEncounterIds\n      battle {\n        encounterId\n        turn\n        hearts\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerLevels($accountId: ID!, $after: String) {\n    page: levelRecords(accountId: $accountId, first: 10, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        levelId\n        number\n        attempts\n        wrongAnswers\n        paidHints\n        firstClearedAt\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerLevels($accountId: ID!, $after: String) {\n    page: levelRecords(accountId: $accountId, first: 10, after: $after) {\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        levelId\n        number\n        attempts\n        wrongAnswers\n        paidHints\n        firstClearedAt\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerPuzzle($accountId: ID!) {\n    puzzleProgress(accountId: $accountId) {\n      currentLevelId\n      completedCount\n      levelCount\n    }\n  }\n"): (typeof documents)["\n  query PlayerPuzzle($accountId: ID!) {\n    puzzleProgress(accountId: $accountId) {\n      currentLevelId\n      completedCount\n      levelCount\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n"): (typeof documents)["\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    live\n  }\n"): (typeof documents)["\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    live\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Release($version: Int!) {\n    release(version: $version) {\n      ...ReleaseSummary\n    }\n    liveRelease {\n      version\n    }\n  }\n"): (typeof documents)["\n  query Release($version: Int!) {\n    release(version: $version) {\n      ...ReleaseSummary\n    }\n    liveRelease {\n      version\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {\n    compareReleases(from: $from, to: $to) {\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n  }\n"): (typeof documents)["\n  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {\n    compareReleases(from: $from, to: $to) {\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RollbackEffect($from: Int!, $to: Int!) {\n    compareReleases(from: $from, to: $to) {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n    pendingChanges {\n      totalCount\n    }\n  }\n"): (typeof documents)["\n  query RollbackEffect($from: Int!, $to: Int!) {\n    compareReleases(from: $from, to: $to) {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n    }\n    pendingChanges {\n      totalCount\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Rollback($version: Int!, $reason: String!, $requestId: ID!) {\n    rollback(version: $version, reason: $reason, requestId: $requestId) {\n      version\n    }\n  }\n"): (typeof documents)["\n  mutation Rollback($version: Int!, $reason: String!, $requestId: ID!) {\n    rollback(version: $version, reason: $reason, requestId: $requestId) {\n      version\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n"): (typeof documents)["\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n"): (typeof documents)["\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n  }\n"): (typeof documents)["\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n"): (typeof documents)["\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n"];

export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}

export type DocumentType<TDocumentNode extends DocumentNode<any, any>> = TDocumentNode extends DocumentNode<  infer TType,  any>  ? TType  : never;