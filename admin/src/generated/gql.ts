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
    "\n  query RowSource($collection: String!, $id: ID!) {\n    rowSource(collection: $collection, id: $id) {\n      collection\n      rowId\n    }\n  }\n": typeof types.RowSourceDocument,
    "\n  mutation SettleRequest($lostRequestId: ID!) {\n    settleRequest(lostRequestId: $lostRequestId)\n  }\n": typeof types.SettleRequestDocument,
    "\n  query PlayerWallets($accountId: ID!) {\n    page: wallets(accountId: $accountId, first: 200) {\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n": typeof types.PlayerWalletsDocument,
    "\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        accountId\n        name\n      }\n    }\n  }\n": typeof types.LivingCharactersDocument,
    "\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n": typeof types.ViewerCeilingDocument,
    "\n  query Attention {\n    attention {\n      kind\n      severity\n      en\n      zh\n      path\n      since\n    }\n  }\n": typeof types.AttentionDocument,
    "\n  query GameUrl {\n    gameUrl\n  }\n": typeof types.GameUrlDocument,
    "\n  query DemoData {\n    hasDemoData\n  }\n": typeof types.DemoDataDocument,
    "\n  query PlayersOnline {\n    playersOnline\n  }\n": typeof types.PlayersOnlineDocument,
    "\n  query Overview($days: Int!, $to: String, $statistics: Boolean!, $content: Boolean!) {\n    dayRange(days: $days, to: $to) {\n      from\n      to\n      today\n      timeZone\n    }\n    playerFigures(days: $days, to: $to) @include(if: $statistics) {\n      day\n      players\n      newPlayers\n      returnedDay1\n      returnedDay7\n    }\n    currencyFlows(days: $days, to: $to) @include(if: $statistics) {\n      currencyId\n      name\n      days {\n        day\n        earned\n        spent\n      }\n      causes {\n        cause\n        earned\n        spent\n      }\n    }\n    bestSellers(days: $days, to: $to) @include(if: $statistics) {\n      mallPriceId\n      name\n      published\n      currencyId\n      currencyName\n      sold\n      paid\n    }\n    releaseMarks(days: $days, to: $to) @include(if: $content) {\n      day\n      version\n      note\n      count\n    }\n  }\n": typeof types.OverviewDocument,
    "\n  query StartUpPreview(\n    $draft: Boolean\n    $version: Int\n    $changeSetId: ID\n    $player: String\n    $at: DateTime\n    $language: String\n    $platform: String\n    $clientVersion: String\n  ) {\n    startUpPreview(\n      draft: $draft\n      version: $version\n      changeSetId: $changeSetId\n      player: $player\n      at: $at\n      language: $language\n      platform: $platform\n      clientVersion: $clientVersion\n    ) {\n      query\n      response\n      at\n      unpublished\n      changeSetNotes\n      withheld\n    }\n  }\n": typeof types.StartUpPreviewDocument,
    "\n  query ReleaseIncidents($version: Int!) {\n    releaseIncidents(version: $version) {\n      isRolledBack\n      leads {\n        title\n        cause\n        subjectId\n        fromVersion\n        toVersion\n        playerCount\n        amountBefore\n        paidEach\n        amount\n      }\n    }\n  }\n": typeof types.ReleaseIncidentsDocument,
    "\n  query RepairableCauses {\n    repairableCauses {\n      cause\n      subjectType\n      needsSubject\n      remedies\n    }\n  }\n\n  fragment RepairLine on RepairAmount {\n    kind\n    id\n    amount\n  }\n": typeof types.RepairableCausesDocument,
    "\n  query PreviewRepair($input: RepairInput!) {\n    previewRepair(input: $input) {\n      title\n      isOngoing\n      playerCount\n      recordCount\n      settledCount\n      gained {\n        ...RepairLine\n      }\n      paid {\n        ...RepairLine\n      }\n      prices {\n        each\n        recordCount\n      }\n      forecast {\n        changedCount\n        shortCount\n        coversOnly\n        taken {\n          ...RepairLine\n        }\n        given {\n          ...RepairLine\n        }\n        shortfall {\n          ...RepairLine\n        }\n      }\n    }\n  }\n": typeof types.PreviewRepairDocument,
    "\n  query EmailSetup {\n    emailSetup {\n      configured\n      from\n    }\n  }\n": typeof types.EmailSetupDocument,
    "\n  query PreviewEmail($input: EmailContentInput!) {\n    previewEmail(input: $input) {\n      subject\n      text\n      html\n      variables\n    }\n  }\n": typeof types.PreviewEmailDocument,
    "\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      earlierGift {\n        id\n        title\n        senderName\n        sendAt\n      }\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n": typeof types.PreviewMailDocument,
    "\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n": typeof types.SendMailDocument,
    "\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n    }\n  }\n": typeof types.MaintenanceDocument,
    "\n  mutation EndMaintenance($requestId: ID!) {\n    endMaintenance(requestId: $requestId) {\n      id\n    }\n  }\n": typeof types.EndMaintenanceDocument,
    "\n  mutation CancelMaintenance($id: ID!, $requestId: ID!) {\n    cancelMaintenance(id: $id, requestId: $requestId)\n  }\n": typeof types.CancelMaintenanceDocument,
    "\n  query Backups {\n    backups {\n      percent\n      lastGoodAt\n      failure\n      nextAt\n      folder\n      everyHours\n      keep\n      files {\n        name\n        kind\n        bytes\n        writtenAt\n      }\n    }\n  }\n": typeof types.BackupsDocument,
    "\n  mutation StartBackup($requestId: ID) {\n    startBackup(requestId: $requestId)\n  }\n": typeof types.StartBackupDocument,
    "\n  query RestoreHold {\n    restoreHold {\n      backupAt\n      waiting {\n        en\n        zh\n        count\n      }\n    }\n  }\n": typeof types.RestoreHoldDocument,
    "\n  query Calendar($from: DateTime!, $to: DateTime!) {\n    calendar(from: $from, to: $to) {\n      kind\n      title\n      startsAt\n      endsAt\n      openEnded\n      tentative\n      path\n    }\n  }\n": typeof types.CalendarDocument,
    "\n  query JobKinds {\n    jobKinds {\n      id\n      en\n      zh\n    }\n  }\n": typeof types.JobKindsDocument,
    "\n  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {\n    before: characterSaveData(characterId: $characterId, revision: $from)\n    after: characterSaveData(characterId: $characterId, revision: $to)\n  }\n": typeof types.TwoSavesDocument,
    "\n  query CharacterSaves($characterId: ID!) {\n    characterSaves(characterId: $characterId, first: 50) {\n      nodes {\n        revision\n        savedAt\n        authorName\n        bytes\n      }\n    }\n  }\n": typeof types.CharacterSavesDocument,
    "\n  query ContentGrid($collection: String!, $ids: [ID!]) {\n    contentGrid(collection: $collection, ids: $ids) {\n      rows\n      orderField\n      names\n    }\n  }\n": typeof types.ContentGridDocument,
    "\n  mutation EditRows($collection: String!, $edits: [RowEditInput!]!, $requestId: ID!) {\n    editRows(collection: $collection, edits: $edits, requestId: $requestId) {\n      rows\n    }\n  }\n": typeof types.EditRowsDocument,
    "\n  query PictureDetails($id: ID!) {\n    picture(id: $id) {\n      id\n      name\n      path\n      url\n      format\n      size\n      width\n      height\n      uploaderName\n      uploadedAt\n    }\n  }\n": typeof types.PictureDetailsDocument,
    "\n  query ChangeSet($id: ID!, $first: Int!, $after: String) {\n    changeSet(id: $id) {\n      id\n      note\n      state\n      changeCount\n      authorName\n      createdAt\n      publishAt\n      timeZone\n      returnable\n      inDraft\n      requestedAt\n      approvedAt\n      approverName\n      viewerMayApprove\n      closedAt\n      closerName\n      closingReason\n      releaseVersion\n      testVersion\n      testers {\n        id\n        name\n      }\n      review {\n        needsApproval\n        newWarningCount\n        counts {\n          ...ChangeCount\n        }\n        changes(first: $first, after: $after) {\n          ...ChangePage\n        }\n        errors {\n          ...ReviewProblem\n        }\n        warnings {\n          ...ReviewProblem\n        }\n      }\n    }\n  }\n": typeof types.ChangeSetDocument,
    "\n  query ChangeSetPulse($id: ID!) {\n    changeSet(id: $id) {\n      state\n    }\n  }\n": typeof types.ChangeSetPulseDocument,
    "\n  query OpenChangeSets {\n    changeSets(first: 50, filter: { open: true }) {\n      nodes {\n        id\n        note\n        state\n        changeCount\n        publishAt\n      }\n    }\n  }\n": typeof types.OpenChangeSetsDocument,
    "\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n": typeof types.ChangeCountFragmentDoc,
    "\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    changeSetId\n    live\n  }\n": typeof types.ReleasesDocument,
    "\n  query Release($version: Int!) {\n    release(version: $version) {\n      ...ReleaseSummary\n    }\n    liveRelease {\n      version\n    }\n  }\n": typeof types.ReleaseDocument,
    "\n  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {\n    compareReleases(from: $from, to: $to) {\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n  }\n": typeof types.ComparisonDocument,
    "\n  query DraftSize {\n    pendingChanges {\n      totalCount\n    }\n  }\n": typeof types.DraftSizeDocument,
    "\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n": typeof types.DiscardReviewedDocument,
    "\n  query HeldEdits($first: Int!, $after: String) {\n    heldEdits(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...HeldEdit\n      }\n    }\n  }\n\n  fragment HeldEdit on HeldEdit {\n    id\n    version\n    revision\n    change {\n      ...ChangedRow\n    }\n  }\n": typeof types.HeldEditsDocument,
    "\n  mutation SettleHeldEdits($edits: [HeldEditInput!]!, $putBack: Boolean!, $requestId: ID!) {\n    settleHeldEdits(edits: $edits, putBack: $putBack, requestId: $requestId) {\n      count\n    }\n  }\n": typeof types.SettleHeldEditsDocument,
    "\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n": typeof types.PublishDocument,
    "\n  mutation RequestApproval(\n    $note: String!\n    $fingerprint: String!\n    $acceptWarnings: Boolean!\n    $only: [ID!]\n    $requestId: ID!\n  ) {\n    requestApproval(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      id\n    }\n  }\n": typeof types.RequestApprovalDocument,
    "\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    needsApproval\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n    en\n    zh\n  }\n": typeof types.ReviewDocument,
    "\n  query PreviewImport(\n    $input: ImportInput!\n    $first: Int!\n    $problems: String\n    $conflicts: String\n    $kept: String\n    $changes: String\n  ) {\n    previewImport(input: $input) {\n      ...ImportPlan\n    }\n  }\n\n  fragment ImportPlan on ImportPreview {\n    fingerprint\n    encoding\n    ready\n    openConflictCount\n    sheets {\n      ...PlannedSheet\n    }\n    questions: problems(first: 200) {\n      nodes {\n        needs\n      }\n    }\n    problems(first: $first, after: $problems) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        message\n        sheet\n        cell\n        field\n        rule\n        params\n      }\n    }\n    conflicts(first: $first, after: $conflicts) {\n      ...ConflictPage\n    }\n    kept(first: $first, after: $kept) {\n      ...ConflictPage\n    }\n    difference {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $changes) {\n        ...ChangePage\n      }\n    }\n  }\n\n  fragment PlannedSheet on ImportSheet {\n    name\n    collection\n    lineCount\n    notes\n    fields\n    matchedOn\n    missingCount\n    columns {\n      name\n      letter\n      label\n      field\n      ignored\n      remembered\n      examples\n    }\n    renumbering {\n      count\n      examples\n    }\n  }\n\n  fragment ConflictPage on ImportConflictConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...PlannedConflict\n    }\n  }\n\n  fragment PlannedConflict on ImportConflict {\n    key\n    collection\n    title\n    field\n    current\n    file\n    cell\n    winner\n  }\n": typeof types.PreviewImportDocument,
    "\n  mutation ApplyImport($input: ImportInput!, $fingerprint: String!, $requestId: ID!) {\n    applyImport(input: $input, fingerprint: $fingerprint, requestId: $requestId) {\n      ...PastImport\n    }\n  }\n\n  fragment PastImport on Import {\n    id\n    fileName\n    authorName\n    at\n    added\n    changed\n    removed\n    undoneAt\n  }\n": typeof types.ApplyImportDocument,
    "\n  mutation UndoImport($id: ID!, $requestId: ID!) {\n    undoImport(id: $id, requestId: $requestId) {\n      reverted\n      kept\n    }\n  }\n": typeof types.UndoImportDocument,
    "\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n": typeof types.PermissionGroupsDocument,
    "\n  query LevelFunnel {\n    levelFunnel {\n      levelId\n      level\n      answer\n      started\n      cleared\n      hinted\n      wrongAnswers\n    }\n  }\n": typeof types.LevelFunnelDocument,
    "\n  fragment Points on Attributes {\n    health\n    mana\n    attack\n    defence\n    accuracy\n    evasion\n    critical\n    healthRecovery\n  }\n": typeof types.PointsFragmentDoc,
    "\n  query CharacterSheet($characterId: ID!, $input: SheetEditInput) {\n    characterSheet(characterId: $characterId, input: $input) {\n      characterId\n      revision\n      level\n      equipment {\n        slotId\n        itemId\n      }\n      skills {\n        skillId\n        level\n      }\n      tiers {\n        lineId\n        tier\n      }\n      outfitId\n      ownedOutfitIds\n      combatPower\n      attributes {\n        ...Points\n      }\n      attributeSources {\n        level {\n          ...Points\n        }\n        equipment {\n          ...Points\n        }\n        growth {\n          ...Points\n        }\n      }\n    }\n  }\n": typeof types.CharacterSheetDocument,
    "\n  query SheetChoices {\n    equipmentSlots(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthLines(first: 200) {\n      nodes {\n        id\n      }\n    }\n    outfits(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthTiers(first: 1) {\n      columns(paths: [\"lineId\", \"tier\"]) {\n        titles\n        values {\n          draft\n        }\n      }\n    }\n  }\n": typeof types.SheetChoicesDocument,
    "\n  query SkillSteps {\n    skills(first: 0) {\n      columns(paths: [\"levels.requiredLevel\"]) {\n        ids\n        values {\n          draft\n        }\n      }\n    }\n  }\n": typeof types.SkillStepsDocument,
    "\n  query SkillLevels($id: ID!) {\n    skill(id: $id) {\n      levels {\n        requiredLevel\n      }\n    }\n  }\n": typeof types.SkillLevelsDocument,
    "\n  query PlacementFigure($ids: [ID!]) {\n    figures(filter: { ids: $ids }, first: 1) {\n      nodes {\n        imageUrl\n        views {\n          facing\n          imageUrl\n        }\n      }\n    }\n  }\n": typeof types.PlacementFigureDocument,
    "\n  query DropYield($dropTableId: ID!, $kills: Int!) {\n    dropYield(dropTableId: $dropTableId, kills: $kills) {\n      monsterIds\n      minRolls\n      maxRolls\n      lines {\n        itemId\n        currencyId\n        drops\n        quantity\n      }\n    }\n  }\n": typeof types.DropYieldDocument,
    "\n  query ExampleGame {\n    exampleGameUrl\n  }\n": typeof types.ExampleGameDocument,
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
    "\n  query RowSource($collection: String!, $id: ID!) {\n    rowSource(collection: $collection, id: $id) {\n      collection\n      rowId\n    }\n  }\n": types.RowSourceDocument,
    "\n  mutation SettleRequest($lostRequestId: ID!) {\n    settleRequest(lostRequestId: $lostRequestId)\n  }\n": types.SettleRequestDocument,
    "\n  query PlayerWallets($accountId: ID!) {\n    page: wallets(accountId: $accountId, first: 200) {\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n": types.PlayerWalletsDocument,
    "\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        accountId\n        name\n      }\n    }\n  }\n": types.LivingCharactersDocument,
    "\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n": types.ViewerCeilingDocument,
    "\n  query Attention {\n    attention {\n      kind\n      severity\n      en\n      zh\n      path\n      since\n    }\n  }\n": types.AttentionDocument,
    "\n  query GameUrl {\n    gameUrl\n  }\n": types.GameUrlDocument,
    "\n  query DemoData {\n    hasDemoData\n  }\n": types.DemoDataDocument,
    "\n  query PlayersOnline {\n    playersOnline\n  }\n": types.PlayersOnlineDocument,
    "\n  query Overview($days: Int!, $to: String, $statistics: Boolean!, $content: Boolean!) {\n    dayRange(days: $days, to: $to) {\n      from\n      to\n      today\n      timeZone\n    }\n    playerFigures(days: $days, to: $to) @include(if: $statistics) {\n      day\n      players\n      newPlayers\n      returnedDay1\n      returnedDay7\n    }\n    currencyFlows(days: $days, to: $to) @include(if: $statistics) {\n      currencyId\n      name\n      days {\n        day\n        earned\n        spent\n      }\n      causes {\n        cause\n        earned\n        spent\n      }\n    }\n    bestSellers(days: $days, to: $to) @include(if: $statistics) {\n      mallPriceId\n      name\n      published\n      currencyId\n      currencyName\n      sold\n      paid\n    }\n    releaseMarks(days: $days, to: $to) @include(if: $content) {\n      day\n      version\n      note\n      count\n    }\n  }\n": types.OverviewDocument,
    "\n  query StartUpPreview(\n    $draft: Boolean\n    $version: Int\n    $changeSetId: ID\n    $player: String\n    $at: DateTime\n    $language: String\n    $platform: String\n    $clientVersion: String\n  ) {\n    startUpPreview(\n      draft: $draft\n      version: $version\n      changeSetId: $changeSetId\n      player: $player\n      at: $at\n      language: $language\n      platform: $platform\n      clientVersion: $clientVersion\n    ) {\n      query\n      response\n      at\n      unpublished\n      changeSetNotes\n      withheld\n    }\n  }\n": types.StartUpPreviewDocument,
    "\n  query ReleaseIncidents($version: Int!) {\n    releaseIncidents(version: $version) {\n      isRolledBack\n      leads {\n        title\n        cause\n        subjectId\n        fromVersion\n        toVersion\n        playerCount\n        amountBefore\n        paidEach\n        amount\n      }\n    }\n  }\n": types.ReleaseIncidentsDocument,
    "\n  query RepairableCauses {\n    repairableCauses {\n      cause\n      subjectType\n      needsSubject\n      remedies\n    }\n  }\n\n  fragment RepairLine on RepairAmount {\n    kind\n    id\n    amount\n  }\n": types.RepairableCausesDocument,
    "\n  query PreviewRepair($input: RepairInput!) {\n    previewRepair(input: $input) {\n      title\n      isOngoing\n      playerCount\n      recordCount\n      settledCount\n      gained {\n        ...RepairLine\n      }\n      paid {\n        ...RepairLine\n      }\n      prices {\n        each\n        recordCount\n      }\n      forecast {\n        changedCount\n        shortCount\n        coversOnly\n        taken {\n          ...RepairLine\n        }\n        given {\n          ...RepairLine\n        }\n        shortfall {\n          ...RepairLine\n        }\n      }\n    }\n  }\n": types.PreviewRepairDocument,
    "\n  query EmailSetup {\n    emailSetup {\n      configured\n      from\n    }\n  }\n": types.EmailSetupDocument,
    "\n  query PreviewEmail($input: EmailContentInput!) {\n    previewEmail(input: $input) {\n      subject\n      text\n      html\n      variables\n    }\n  }\n": types.PreviewEmailDocument,
    "\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      earlierGift {\n        id\n        title\n        senderName\n        sendAt\n      }\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n": types.PreviewMailDocument,
    "\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n": types.SendMailDocument,
    "\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n    }\n  }\n": types.MaintenanceDocument,
    "\n  mutation EndMaintenance($requestId: ID!) {\n    endMaintenance(requestId: $requestId) {\n      id\n    }\n  }\n": types.EndMaintenanceDocument,
    "\n  mutation CancelMaintenance($id: ID!, $requestId: ID!) {\n    cancelMaintenance(id: $id, requestId: $requestId)\n  }\n": types.CancelMaintenanceDocument,
    "\n  query Backups {\n    backups {\n      percent\n      lastGoodAt\n      failure\n      nextAt\n      folder\n      everyHours\n      keep\n      files {\n        name\n        kind\n        bytes\n        writtenAt\n      }\n    }\n  }\n": types.BackupsDocument,
    "\n  mutation StartBackup($requestId: ID) {\n    startBackup(requestId: $requestId)\n  }\n": types.StartBackupDocument,
    "\n  query RestoreHold {\n    restoreHold {\n      backupAt\n      waiting {\n        en\n        zh\n        count\n      }\n    }\n  }\n": types.RestoreHoldDocument,
    "\n  query Calendar($from: DateTime!, $to: DateTime!) {\n    calendar(from: $from, to: $to) {\n      kind\n      title\n      startsAt\n      endsAt\n      openEnded\n      tentative\n      path\n    }\n  }\n": types.CalendarDocument,
    "\n  query JobKinds {\n    jobKinds {\n      id\n      en\n      zh\n    }\n  }\n": types.JobKindsDocument,
    "\n  query TwoSaves($characterId: ID!, $from: Int!, $to: Int!) {\n    before: characterSaveData(characterId: $characterId, revision: $from)\n    after: characterSaveData(characterId: $characterId, revision: $to)\n  }\n": types.TwoSavesDocument,
    "\n  query CharacterSaves($characterId: ID!) {\n    characterSaves(characterId: $characterId, first: 50) {\n      nodes {\n        revision\n        savedAt\n        authorName\n        bytes\n      }\n    }\n  }\n": types.CharacterSavesDocument,
    "\n  query ContentGrid($collection: String!, $ids: [ID!]) {\n    contentGrid(collection: $collection, ids: $ids) {\n      rows\n      orderField\n      names\n    }\n  }\n": types.ContentGridDocument,
    "\n  mutation EditRows($collection: String!, $edits: [RowEditInput!]!, $requestId: ID!) {\n    editRows(collection: $collection, edits: $edits, requestId: $requestId) {\n      rows\n    }\n  }\n": types.EditRowsDocument,
    "\n  query PictureDetails($id: ID!) {\n    picture(id: $id) {\n      id\n      name\n      path\n      url\n      format\n      size\n      width\n      height\n      uploaderName\n      uploadedAt\n    }\n  }\n": types.PictureDetailsDocument,
    "\n  query ChangeSet($id: ID!, $first: Int!, $after: String) {\n    changeSet(id: $id) {\n      id\n      note\n      state\n      changeCount\n      authorName\n      createdAt\n      publishAt\n      timeZone\n      returnable\n      inDraft\n      requestedAt\n      approvedAt\n      approverName\n      viewerMayApprove\n      closedAt\n      closerName\n      closingReason\n      releaseVersion\n      testVersion\n      testers {\n        id\n        name\n      }\n      review {\n        needsApproval\n        newWarningCount\n        counts {\n          ...ChangeCount\n        }\n        changes(first: $first, after: $after) {\n          ...ChangePage\n        }\n        errors {\n          ...ReviewProblem\n        }\n        warnings {\n          ...ReviewProblem\n        }\n      }\n    }\n  }\n": types.ChangeSetDocument,
    "\n  query ChangeSetPulse($id: ID!) {\n    changeSet(id: $id) {\n      state\n    }\n  }\n": types.ChangeSetPulseDocument,
    "\n  query OpenChangeSets {\n    changeSets(first: 50, filter: { open: true }) {\n      nodes {\n        id\n        note\n        state\n        changeCount\n        publishAt\n      }\n    }\n  }\n": types.OpenChangeSetsDocument,
    "\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n": types.ChangeCountFragmentDoc,
    "\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    changeSetId\n    live\n  }\n": types.ReleasesDocument,
    "\n  query Release($version: Int!) {\n    release(version: $version) {\n      ...ReleaseSummary\n    }\n    liveRelease {\n      version\n    }\n  }\n": types.ReleaseDocument,
    "\n  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {\n    compareReleases(from: $from, to: $to) {\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n  }\n": types.ComparisonDocument,
    "\n  query DraftSize {\n    pendingChanges {\n      totalCount\n    }\n  }\n": types.DraftSizeDocument,
    "\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n": types.DiscardReviewedDocument,
    "\n  query HeldEdits($first: Int!, $after: String) {\n    heldEdits(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...HeldEdit\n      }\n    }\n  }\n\n  fragment HeldEdit on HeldEdit {\n    id\n    version\n    revision\n    change {\n      ...ChangedRow\n    }\n  }\n": types.HeldEditsDocument,
    "\n  mutation SettleHeldEdits($edits: [HeldEditInput!]!, $putBack: Boolean!, $requestId: ID!) {\n    settleHeldEdits(edits: $edits, putBack: $putBack, requestId: $requestId) {\n      count\n    }\n  }\n": types.SettleHeldEditsDocument,
    "\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n": types.PublishDocument,
    "\n  mutation RequestApproval(\n    $note: String!\n    $fingerprint: String!\n    $acceptWarnings: Boolean!\n    $only: [ID!]\n    $requestId: ID!\n  ) {\n    requestApproval(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      id\n    }\n  }\n": types.RequestApprovalDocument,
    "\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    needsApproval\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n    en\n    zh\n  }\n": types.ReviewDocument,
    "\n  query PreviewImport(\n    $input: ImportInput!\n    $first: Int!\n    $problems: String\n    $conflicts: String\n    $kept: String\n    $changes: String\n  ) {\n    previewImport(input: $input) {\n      ...ImportPlan\n    }\n  }\n\n  fragment ImportPlan on ImportPreview {\n    fingerprint\n    encoding\n    ready\n    openConflictCount\n    sheets {\n      ...PlannedSheet\n    }\n    questions: problems(first: 200) {\n      nodes {\n        needs\n      }\n    }\n    problems(first: $first, after: $problems) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        message\n        sheet\n        cell\n        field\n        rule\n        params\n      }\n    }\n    conflicts(first: $first, after: $conflicts) {\n      ...ConflictPage\n    }\n    kept(first: $first, after: $kept) {\n      ...ConflictPage\n    }\n    difference {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $changes) {\n        ...ChangePage\n      }\n    }\n  }\n\n  fragment PlannedSheet on ImportSheet {\n    name\n    collection\n    lineCount\n    notes\n    fields\n    matchedOn\n    missingCount\n    columns {\n      name\n      letter\n      label\n      field\n      ignored\n      remembered\n      examples\n    }\n    renumbering {\n      count\n      examples\n    }\n  }\n\n  fragment ConflictPage on ImportConflictConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...PlannedConflict\n    }\n  }\n\n  fragment PlannedConflict on ImportConflict {\n    key\n    collection\n    title\n    field\n    current\n    file\n    cell\n    winner\n  }\n": types.PreviewImportDocument,
    "\n  mutation ApplyImport($input: ImportInput!, $fingerprint: String!, $requestId: ID!) {\n    applyImport(input: $input, fingerprint: $fingerprint, requestId: $requestId) {\n      ...PastImport\n    }\n  }\n\n  fragment PastImport on Import {\n    id\n    fileName\n    authorName\n    at\n    added\n    changed\n    removed\n    undoneAt\n  }\n": types.ApplyImportDocument,
    "\n  mutation UndoImport($id: ID!, $requestId: ID!) {\n    undoImport(id: $id, requestId: $requestId) {\n      reverted\n      kept\n    }\n  }\n": types.UndoImportDocument,
    "\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n": types.PermissionGroupsDocument,
    "\n  query LevelFunnel {\n    levelFunnel {\n      levelId\n      level\n      answer\n      started\n      cleared\n      hinted\n      wrongAnswers\n    }\n  }\n": types.LevelFunnelDocument,
    "\n  fragment Points on Attributes {\n    health\n    mana\n    attack\n    defence\n    accuracy\n    evasion\n    critical\n    healthRecovery\n  }\n": types.PointsFragmentDoc,
    "\n  query CharacterSheet($characterId: ID!, $input: SheetEditInput) {\n    characterSheet(characterId: $characterId, input: $input) {\n      characterId\n      revision\n      level\n      equipment {\n        slotId\n        itemId\n      }\n      skills {\n        skillId\n        level\n      }\n      tiers {\n        lineId\n        tier\n      }\n      outfitId\n      ownedOutfitIds\n      combatPower\n      attributes {\n        ...Points\n      }\n      attributeSources {\n        level {\n          ...Points\n        }\n        equipment {\n          ...Points\n        }\n        growth {\n          ...Points\n        }\n      }\n    }\n  }\n": types.CharacterSheetDocument,
    "\n  query SheetChoices {\n    equipmentSlots(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthLines(first: 200) {\n      nodes {\n        id\n      }\n    }\n    outfits(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthTiers(first: 1) {\n      columns(paths: [\"lineId\", \"tier\"]) {\n        titles\n        values {\n          draft\n        }\n      }\n    }\n  }\n": types.SheetChoicesDocument,
    "\n  query SkillSteps {\n    skills(first: 0) {\n      columns(paths: [\"levels.requiredLevel\"]) {\n        ids\n        values {\n          draft\n        }\n      }\n    }\n  }\n": types.SkillStepsDocument,
    "\n  query SkillLevels($id: ID!) {\n    skill(id: $id) {\n      levels {\n        requiredLevel\n      }\n    }\n  }\n": types.SkillLevelsDocument,
    "\n  query PlacementFigure($ids: [ID!]) {\n    figures(filter: { ids: $ids }, first: 1) {\n      nodes {\n        imageUrl\n        views {\n          facing\n          imageUrl\n        }\n      }\n    }\n  }\n": types.PlacementFigureDocument,
    "\n  query DropYield($dropTableId: ID!, $kills: Int!) {\n    dropYield(dropTableId: $dropTableId, kills: $kills) {\n      monsterIds\n      minRolls\n      maxRolls\n      lines {\n        itemId\n        currencyId\n        drops\n        quantity\n      }\n    }\n  }\n": types.DropYieldDocument,
    "\n  query ExampleGame {\n    exampleGameUrl\n  }\n": types.ExampleGameDocument,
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
export function graphql(source: "\n  query RowSource($collection: String!, $id: ID!) {\n    rowSource(collection: $collection, id: $id) {\n      collection\n      rowId\n    }\n  }\n"): (typeof documents)["\n  query RowSource($collection: String!, $id: ID!) {\n    rowSource(collection: $collection, id: $id) {\n      collection\n      rowId\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SettleRequest($lostRequestId: ID!) {\n    settleRequest(lostRequestId: $lostRequestId)\n  }\n"): (typeof documents)["\n  mutation SettleRequest($lostRequestId: ID!) {\n    settleRequest(lostRequestId: $lostRequestId)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayerWallets($accountId: ID!) {\n    page: wallets(accountId: $accountId, first: 200) {\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlayerWallets($accountId: ID!) {\n    page: wallets(accountId: $accountId, first: 200) {\n      nodes {\n        characterId\n        currencyId\n        amount\n        opened\n        published\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        accountId\n        name\n      }\n    }\n  }\n"): (typeof documents)["\n  query LivingCharacters($accountId: ID!) {\n    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {\n      nodes {\n        id\n        accountId\n        name\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n"): (typeof documents)["\n  query ViewerCeiling {\n    viewer {\n      grantCeiling\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Attention {\n    attention {\n      kind\n      severity\n      en\n      zh\n      path\n      since\n    }\n  }\n"): (typeof documents)["\n  query Attention {\n    attention {\n      kind\n      severity\n      en\n      zh\n      path\n      since\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query GameUrl {\n    gameUrl\n  }\n"): (typeof documents)["\n  query GameUrl {\n    gameUrl\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DemoData {\n    hasDemoData\n  }\n"): (typeof documents)["\n  query DemoData {\n    hasDemoData\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayersOnline {\n    playersOnline\n  }\n"): (typeof documents)["\n  query PlayersOnline {\n    playersOnline\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Overview($days: Int!, $to: String, $statistics: Boolean!, $content: Boolean!) {\n    dayRange(days: $days, to: $to) {\n      from\n      to\n      today\n      timeZone\n    }\n    playerFigures(days: $days, to: $to) @include(if: $statistics) {\n      day\n      players\n      newPlayers\n      returnedDay1\n      returnedDay7\n    }\n    currencyFlows(days: $days, to: $to) @include(if: $statistics) {\n      currencyId\n      name\n      days {\n        day\n        earned\n        spent\n      }\n      causes {\n        cause\n        earned\n        spent\n      }\n    }\n    bestSellers(days: $days, to: $to) @include(if: $statistics) {\n      mallPriceId\n      name\n      published\n      currencyId\n      currencyName\n      sold\n      paid\n    }\n    releaseMarks(days: $days, to: $to) @include(if: $content) {\n      day\n      version\n      note\n      count\n    }\n  }\n"): (typeof documents)["\n  query Overview($days: Int!, $to: String, $statistics: Boolean!, $content: Boolean!) {\n    dayRange(days: $days, to: $to) {\n      from\n      to\n      today\n      timeZone\n    }\n    playerFigures(days: $days, to: $to) @include(if: $statistics) {\n      day\n      players\n      newPlayers\n      returnedDay1\n      returnedDay7\n    }\n    currencyFlows(days: $days, to: $to) @include(if: $statistics) {\n      currencyId\n      name\n      days {\n        day\n        earned\n        spent\n      }\n      causes {\n        cause\n        earned\n        spent\n      }\n    }\n    bestSellers(days: $days, to: $to) @include(if: $statistics) {\n      mallPriceId\n      name\n      published\n      currencyId\n      currencyName\n      sold\n      paid\n    }\n    releaseMarks(days: $days, to: $to) @include(if: $content) {\n      day\n      version\n      note\n      count\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query StartUpPreview(\n    $draft: Boolean\n    $version: Int\n    $changeSetId: ID\n    $player: String\n    $at: DateTime\n    $language: String\n    $platform: String\n    $clientVersion: String\n  ) {\n    startUpPreview(\n      draft: $draft\n      version: $version\n      changeSetId: $changeSetId\n      player: $player\n      at: $at\n      language: $language\n      platform: $platform\n      clientVersion: $clientVersion\n    ) {\n      query\n      response\n      at\n      unpublished\n      changeSetNotes\n      withheld\n    }\n  }\n"): (typeof documents)["\n  query StartUpPreview(\n    $draft: Boolean\n    $version: Int\n    $changeSetId: ID\n    $player: String\n    $at: DateTime\n    $language: String\n    $platform: String\n    $clientVersion: String\n  ) {\n    startUpPreview(\n      draft: $draft\n      version: $version\n      changeSetId: $changeSetId\n      player: $player\n      at: $at\n      language: $language\n      platform: $platform\n      clientVersion: $clientVersion\n    ) {\n      query\n      response\n      at\n      unpublished\n      changeSetNotes\n      withheld\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReleaseIncidents($version: Int!) {\n    releaseIncidents(version: $version) {\n      isRolledBack\n      leads {\n        title\n        cause\n        subjectId\n        fromVersion\n        toVersion\n        playerCount\n        amountBefore\n        paidEach\n        amount\n      }\n    }\n  }\n"): (typeof documents)["\n  query ReleaseIncidents($version: Int!) {\n    releaseIncidents(version: $version) {\n      isRolledBack\n      leads {\n        title\n        cause\n        subjectId\n        fromVersion\n        toVersion\n        playerCount\n        amountBefore\n        paidEach\n        amount\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RepairableCauses {\n    repairableCauses {\n      cause\n      subjectType\n      needsSubject\n      remedies\n    }\n  }\n\n  fragment RepairLine on RepairAmount {\n    kind\n    id\n    amount\n  }\n"): (typeof documents)["\n  query RepairableCauses {\n    repairableCauses {\n      cause\n      subjectType\n      needsSubject\n      remedies\n    }\n  }\n\n  fragment RepairLine on RepairAmount {\n    kind\n    id\n    amount\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewRepair($input: RepairInput!) {\n    previewRepair(input: $input) {\n      title\n      isOngoing\n      playerCount\n      recordCount\n      settledCount\n      gained {\n        ...RepairLine\n      }\n      paid {\n        ...RepairLine\n      }\n      prices {\n        each\n        recordCount\n      }\n      forecast {\n        changedCount\n        shortCount\n        coversOnly\n        taken {\n          ...RepairLine\n        }\n        given {\n          ...RepairLine\n        }\n        shortfall {\n          ...RepairLine\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query PreviewRepair($input: RepairInput!) {\n    previewRepair(input: $input) {\n      title\n      isOngoing\n      playerCount\n      recordCount\n      settledCount\n      gained {\n        ...RepairLine\n      }\n      paid {\n        ...RepairLine\n      }\n      prices {\n        each\n        recordCount\n      }\n      forecast {\n        changedCount\n        shortCount\n        coversOnly\n        taken {\n          ...RepairLine\n        }\n        given {\n          ...RepairLine\n        }\n        shortfall {\n          ...RepairLine\n        }\n      }\n    }\n  }\n"];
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
export function graphql(source: "\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      earlierGift {\n        id\n        title\n        senderName\n        sendAt\n      }\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n"): (typeof documents)["\n  query PreviewMail($input: SendMailInput!) {\n    previewMail(input: $input) {\n      recipientCount\n      unknownNames\n      earlierGift {\n        id\n        title\n        senderName\n        sendAt\n      }\n      currencies {\n        id\n        each\n        total\n      }\n      items {\n        id\n        each\n        total\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n"): (typeof documents)["\n  mutation SendMail($input: SendMailInput!, $requestId: ID!) {\n    sendMail(input: $input, requestId: $requestId) {\n      id\n      state\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n    }\n  }\n"): (typeof documents)["\n  query Maintenance {\n    maintenance {\n      current {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n      scheduled {\n        id\n        title\n        body\n        translations {\n          locale\n          title\n          body\n        }\n        startsAt\n        endsAt\n        timeZone\n        authorName\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EndMaintenance($requestId: ID!) {\n    endMaintenance(requestId: $requestId) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation EndMaintenance($requestId: ID!) {\n    endMaintenance(requestId: $requestId) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelMaintenance($id: ID!, $requestId: ID!) {\n    cancelMaintenance(id: $id, requestId: $requestId)\n  }\n"): (typeof documents)["\n  mutation CancelMaintenance($id: ID!, $requestId: ID!) {\n    cancelMaintenance(id: $id, requestId: $requestId)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Backups {\n    backups {\n      percent\n      lastGoodAt\n      failure\n      nextAt\n      folder\n      everyHours\n      keep\n      files {\n        name\n        kind\n        bytes\n        writtenAt\n      }\n    }\n  }\n"): (typeof documents)["\n  query Backups {\n    backups {\n      percent\n      lastGoodAt\n      failure\n      nextAt\n      folder\n      everyHours\n      keep\n      files {\n        name\n        kind\n        bytes\n        writtenAt\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StartBackup($requestId: ID) {\n    startBackup(requestId: $requestId)\n  }\n"): (typeof documents)["\n  mutation StartBackup($requestId: ID) {\n    startBackup(requestId: $requestId)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RestoreHold {\n    restoreHold {\n      backupAt\n      waiting {\n        en\n        zh\n        count\n      }\n    }\n  }\n"): (typeof documents)["\n  query RestoreHold {\n    restoreHold {\n      backupAt\n      waiting {\n        en\n        zh\n        count\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Calendar($from: DateTime!, $to: DateTime!) {\n    calendar(from: $from, to: $to) {\n      kind\n      title\n      startsAt\n      endsAt\n      openEnded\n      tentative\n      path\n    }\n  }\n"): (typeof documents)["\n  query Calendar($from: DateTime!, $to: DateTime!) {\n    calendar(from: $from, to: $to) {\n      kind\n      title\n      startsAt\n      endsAt\n      openEnded\n      tentative\n      path\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query JobKinds {\n    jobKinds {\n      id\n      en\n      zh\n    }\n  }\n"): (typeof documents)["\n  query JobKinds {\n    jobKinds {\n      id\n      en\n      zh\n    }\n  }\n"];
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
export function graphql(source: "\n  query ContentGrid($collection: String!, $ids: [ID!]) {\n    contentGrid(collection: $collection, ids: $ids) {\n      rows\n      orderField\n      names\n    }\n  }\n"): (typeof documents)["\n  query ContentGrid($collection: String!, $ids: [ID!]) {\n    contentGrid(collection: $collection, ids: $ids) {\n      rows\n      orderField\n      names\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EditRows($collection: String!, $edits: [RowEditInput!]!, $requestId: ID!) {\n    editRows(collection: $collection, edits: $edits, requestId: $requestId) {\n      rows\n    }\n  }\n"): (typeof documents)["\n  mutation EditRows($collection: String!, $edits: [RowEditInput!]!, $requestId: ID!) {\n    editRows(collection: $collection, edits: $edits, requestId: $requestId) {\n      rows\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PictureDetails($id: ID!) {\n    picture(id: $id) {\n      id\n      name\n      path\n      url\n      format\n      size\n      width\n      height\n      uploaderName\n      uploadedAt\n    }\n  }\n"): (typeof documents)["\n  query PictureDetails($id: ID!) {\n    picture(id: $id) {\n      id\n      name\n      path\n      url\n      format\n      size\n      width\n      height\n      uploaderName\n      uploadedAt\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ChangeSet($id: ID!, $first: Int!, $after: String) {\n    changeSet(id: $id) {\n      id\n      note\n      state\n      changeCount\n      authorName\n      createdAt\n      publishAt\n      timeZone\n      returnable\n      inDraft\n      requestedAt\n      approvedAt\n      approverName\n      viewerMayApprove\n      closedAt\n      closerName\n      closingReason\n      releaseVersion\n      testVersion\n      testers {\n        id\n        name\n      }\n      review {\n        needsApproval\n        newWarningCount\n        counts {\n          ...ChangeCount\n        }\n        changes(first: $first, after: $after) {\n          ...ChangePage\n        }\n        errors {\n          ...ReviewProblem\n        }\n        warnings {\n          ...ReviewProblem\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query ChangeSet($id: ID!, $first: Int!, $after: String) {\n    changeSet(id: $id) {\n      id\n      note\n      state\n      changeCount\n      authorName\n      createdAt\n      publishAt\n      timeZone\n      returnable\n      inDraft\n      requestedAt\n      approvedAt\n      approverName\n      viewerMayApprove\n      closedAt\n      closerName\n      closingReason\n      releaseVersion\n      testVersion\n      testers {\n        id\n        name\n      }\n      review {\n        needsApproval\n        newWarningCount\n        counts {\n          ...ChangeCount\n        }\n        changes(first: $first, after: $after) {\n          ...ChangePage\n        }\n        errors {\n          ...ReviewProblem\n        }\n        warnings {\n          ...ReviewProblem\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ChangeSetPulse($id: ID!) {\n    changeSet(id: $id) {\n      state\n    }\n  }\n"): (typeof documents)["\n  query ChangeSetPulse($id: ID!) {\n    changeSet(id: $id) {\n      state\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OpenChangeSets {\n    changeSets(first: 50, filter: { open: true }) {\n      nodes {\n        id\n        note\n        state\n        changeCount\n        publishAt\n      }\n    }\n  }\n"): (typeof documents)["\n  query OpenChangeSets {\n    changeSets(first: 50, filter: { open: true }) {\n      nodes {\n        id\n        note\n        state\n        changeCount\n        publishAt\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n"): (typeof documents)["\n  fragment ChangeCount on CollectionCount {\n    collection\n    added\n    changed\n    removed\n  }\n\n  fragment ChangedRow on RowChange {\n    key\n    collection\n    rowId\n    title\n    kind\n    authorNames\n    fields {\n      field\n      before\n      after\n      authorName\n      changedAt\n    }\n  }\n\n  fragment ChangePage on RowChangeConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...ChangedRow\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    changeSetId\n    live\n  }\n"): (typeof documents)["\n  query Releases($first: Int!, $after: String) {\n    releases(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...ReleaseSummary\n      }\n    }\n  }\n\n  fragment ReleaseSummary on Release {\n    version\n    kind\n    note\n    authorName\n    publishedAt\n    hash\n    changeCount\n    restoredVersion\n    previousVersion\n    changeSetId\n    live\n  }\n"];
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
export function graphql(source: "\n  query DraftSize {\n    pendingChanges {\n      totalCount\n    }\n  }\n"): (typeof documents)["\n  query DraftSize {\n    pendingChanges {\n      totalCount\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n"): (typeof documents)["\n  mutation DiscardReviewed($fingerprint: String!, $only: [ID!], $requestId: ID!) {\n    discardChanges(fingerprint: $fingerprint, only: $only, requestId: $requestId) {\n      count\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query HeldEdits($first: Int!, $after: String) {\n    heldEdits(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...HeldEdit\n      }\n    }\n  }\n\n  fragment HeldEdit on HeldEdit {\n    id\n    version\n    revision\n    change {\n      ...ChangedRow\n    }\n  }\n"): (typeof documents)["\n  query HeldEdits($first: Int!, $after: String) {\n    heldEdits(first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        ...HeldEdit\n      }\n    }\n  }\n\n  fragment HeldEdit on HeldEdit {\n    id\n    version\n    revision\n    change {\n      ...ChangedRow\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SettleHeldEdits($edits: [HeldEditInput!]!, $putBack: Boolean!, $requestId: ID!) {\n    settleHeldEdits(edits: $edits, putBack: $putBack, requestId: $requestId) {\n      count\n    }\n  }\n"): (typeof documents)["\n  mutation SettleHeldEdits($edits: [HeldEditInput!]!, $putBack: Boolean!, $requestId: ID!) {\n    settleHeldEdits(edits: $edits, putBack: $putBack, requestId: $requestId) {\n      count\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n"): (typeof documents)["\n  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {\n    publish(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      version\n      changeCount\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestApproval(\n    $note: String!\n    $fingerprint: String!\n    $acceptWarnings: Boolean!\n    $only: [ID!]\n    $requestId: ID!\n  ) {\n    requestApproval(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RequestApproval(\n    $note: String!\n    $fingerprint: String!\n    $acceptWarnings: Boolean!\n    $only: [ID!]\n    $requestId: ID!\n  ) {\n    requestApproval(\n      note: $note\n      fingerprint: $fingerprint\n      acceptWarnings: $acceptWarnings\n      only: $only\n      requestId: $requestId\n    ) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    needsApproval\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n    en\n    zh\n  }\n"): (typeof documents)["\n  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {\n    draft: pendingChanges {\n      ...ReviewScope\n      changes(first: $first, after: $after) {\n        ...ChangePage\n      }\n    }\n    selected: pendingChanges(only: $only) @include(if: $selecting) {\n      ...ReviewScope\n    }\n  }\n\n  fragment ReviewScope on PendingChanges {\n    fingerprint\n    totalCount\n    needsApproval\n    counts {\n      ...ChangeCount\n    }\n    errors {\n      ...ReviewProblem\n    }\n    warnings {\n      ...ReviewProblem\n    }\n  }\n\n  fragment ReviewProblem on ContentProblem {\n    message\n    collection\n    rowId\n    title\n    path\n    rule\n    params\n    en\n    zh\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewImport(\n    $input: ImportInput!\n    $first: Int!\n    $problems: String\n    $conflicts: String\n    $kept: String\n    $changes: String\n  ) {\n    previewImport(input: $input) {\n      ...ImportPlan\n    }\n  }\n\n  fragment ImportPlan on ImportPreview {\n    fingerprint\n    encoding\n    ready\n    openConflictCount\n    sheets {\n      ...PlannedSheet\n    }\n    questions: problems(first: 200) {\n      nodes {\n        needs\n      }\n    }\n    problems(first: $first, after: $problems) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        message\n        sheet\n        cell\n        field\n        rule\n        params\n      }\n    }\n    conflicts(first: $first, after: $conflicts) {\n      ...ConflictPage\n    }\n    kept(first: $first, after: $kept) {\n      ...ConflictPage\n    }\n    difference {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $changes) {\n        ...ChangePage\n      }\n    }\n  }\n\n  fragment PlannedSheet on ImportSheet {\n    name\n    collection\n    lineCount\n    notes\n    fields\n    matchedOn\n    missingCount\n    columns {\n      name\n      letter\n      label\n      field\n      ignored\n      remembered\n      examples\n    }\n    renumbering {\n      count\n      examples\n    }\n  }\n\n  fragment ConflictPage on ImportConflictConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...PlannedConflict\n    }\n  }\n\n  fragment PlannedConflict on ImportConflict {\n    key\n    collection\n    title\n    field\n    current\n    file\n    cell\n    winner\n  }\n"): (typeof documents)["\n  query PreviewImport(\n    $input: ImportInput!\n    $first: Int!\n    $problems: String\n    $conflicts: String\n    $kept: String\n    $changes: String\n  ) {\n    previewImport(input: $input) {\n      ...ImportPlan\n    }\n  }\n\n  fragment ImportPlan on ImportPreview {\n    fingerprint\n    encoding\n    ready\n    openConflictCount\n    sheets {\n      ...PlannedSheet\n    }\n    questions: problems(first: 200) {\n      nodes {\n        needs\n      }\n    }\n    problems(first: $first, after: $problems) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        message\n        sheet\n        cell\n        field\n        rule\n        params\n      }\n    }\n    conflicts(first: $first, after: $conflicts) {\n      ...ConflictPage\n    }\n    kept(first: $first, after: $kept) {\n      ...ConflictPage\n    }\n    difference {\n      totalCount\n      counts {\n        ...ChangeCount\n      }\n      changes(first: $first, after: $changes) {\n        ...ChangePage\n      }\n    }\n  }\n\n  fragment PlannedSheet on ImportSheet {\n    name\n    collection\n    lineCount\n    notes\n    fields\n    matchedOn\n    missingCount\n    columns {\n      name\n      letter\n      label\n      field\n      ignored\n      remembered\n      examples\n    }\n    renumbering {\n      count\n      examples\n    }\n  }\n\n  fragment ConflictPage on ImportConflictConnection {\n    totalCount\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    nodes {\n      ...PlannedConflict\n    }\n  }\n\n  fragment PlannedConflict on ImportConflict {\n    key\n    collection\n    title\n    field\n    current\n    file\n    cell\n    winner\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ApplyImport($input: ImportInput!, $fingerprint: String!, $requestId: ID!) {\n    applyImport(input: $input, fingerprint: $fingerprint, requestId: $requestId) {\n      ...PastImport\n    }\n  }\n\n  fragment PastImport on Import {\n    id\n    fileName\n    authorName\n    at\n    added\n    changed\n    removed\n    undoneAt\n  }\n"): (typeof documents)["\n  mutation ApplyImport($input: ImportInput!, $fingerprint: String!, $requestId: ID!) {\n    applyImport(input: $input, fingerprint: $fingerprint, requestId: $requestId) {\n      ...PastImport\n    }\n  }\n\n  fragment PastImport on Import {\n    id\n    fileName\n    authorName\n    at\n    added\n    changed\n    removed\n    undoneAt\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UndoImport($id: ID!, $requestId: ID!) {\n    undoImport(id: $id, requestId: $requestId) {\n      reverted\n      kept\n    }\n  }\n"): (typeof documents)["\n  mutation UndoImport($id: ID!, $requestId: ID!) {\n    undoImport(id: $id, requestId: $requestId) {\n      reverted\n      kept\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n"): (typeof documents)["\n  query PermissionGroups {\n    permissionGroups {\n      en\n      zh\n      permissions {\n        id\n        en\n        zh\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LevelFunnel {\n    levelFunnel {\n      levelId\n      level\n      answer\n      started\n      cleared\n      hinted\n      wrongAnswers\n    }\n  }\n"): (typeof documents)["\n  query LevelFunnel {\n    levelFunnel {\n      levelId\n      level\n      answer\n      started\n      cleared\n      hinted\n      wrongAnswers\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Points on Attributes {\n    health\n    mana\n    attack\n    defence\n    accuracy\n    evasion\n    critical\n    healthRecovery\n  }\n"): (typeof documents)["\n  fragment Points on Attributes {\n    health\n    mana\n    attack\n    defence\n    accuracy\n    evasion\n    critical\n    healthRecovery\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CharacterSheet($characterId: ID!, $input: SheetEditInput) {\n    characterSheet(characterId: $characterId, input: $input) {\n      characterId\n      revision\n      level\n      equipment {\n        slotId\n        itemId\n      }\n      skills {\n        skillId\n        level\n      }\n      tiers {\n        lineId\n        tier\n      }\n      outfitId\n      ownedOutfitIds\n      combatPower\n      attributes {\n        ...Points\n      }\n      attributeSources {\n        level {\n          ...Points\n        }\n        equipment {\n          ...Points\n        }\n        growth {\n          ...Points\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query CharacterSheet($characterId: ID!, $input: SheetEditInput) {\n    characterSheet(characterId: $characterId, input: $input) {\n      characterId\n      revision\n      level\n      equipment {\n        slotId\n        itemId\n      }\n      skills {\n        skillId\n        level\n      }\n      tiers {\n        lineId\n        tier\n      }\n      outfitId\n      ownedOutfitIds\n      combatPower\n      attributes {\n        ...Points\n      }\n      attributeSources {\n        level {\n          ...Points\n        }\n        equipment {\n          ...Points\n        }\n        growth {\n          ...Points\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SheetChoices {\n    equipmentSlots(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthLines(first: 200) {\n      nodes {\n        id\n      }\n    }\n    outfits(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthTiers(first: 1) {\n      columns(paths: [\"lineId\", \"tier\"]) {\n        titles\n        values {\n          draft\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query SheetChoices {\n    equipmentSlots(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthLines(first: 200) {\n      nodes {\n        id\n      }\n    }\n    outfits(first: 200) {\n      nodes {\n        id\n      }\n    }\n    growthTiers(first: 1) {\n      columns(paths: [\"lineId\", \"tier\"]) {\n        titles\n        values {\n          draft\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SkillSteps {\n    skills(first: 0) {\n      columns(paths: [\"levels.requiredLevel\"]) {\n        ids\n        values {\n          draft\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query SkillSteps {\n    skills(first: 0) {\n      columns(paths: [\"levels.requiredLevel\"]) {\n        ids\n        values {\n          draft\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SkillLevels($id: ID!) {\n    skill(id: $id) {\n      levels {\n        requiredLevel\n      }\n    }\n  }\n"): (typeof documents)["\n  query SkillLevels($id: ID!) {\n    skill(id: $id) {\n      levels {\n        requiredLevel\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlacementFigure($ids: [ID!]) {\n    figures(filter: { ids: $ids }, first: 1) {\n      nodes {\n        imageUrl\n        views {\n          facing\n          imageUrl\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query PlacementFigure($ids: [ID!]) {\n    figures(filter: { ids: $ids }, first: 1) {\n      nodes {\n        imageUrl\n        views {\n          facing\n          imageUrl\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DropYield($dropTableId: ID!, $kills: Int!) {\n    dropYield(dropTableId: $dropTableId, kills: $kills) {\n      monsterIds\n      minRolls\n      maxRolls\n      lines {\n        itemId\n        currencyId\n        drops\n        quantity\n      }\n    }\n  }\n"): (typeof documents)["\n  query DropYield($dropTableId: ID!, $kills: Int!) {\n    dropYield(dropTableId: $dropTableId, kills: $kills) {\n      monsterIds\n      minRolls\n      maxRolls\n      lines {\n        itemId\n        currencyId\n        drops\n        quantity\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExampleGame {\n    exampleGameUrl\n  }\n"): (typeof documents)["\n  query ExampleGame {\n    exampleGameUrl\n  }\n"];

export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}

export type DocumentType<TDocumentNode extends DocumentNode<any, any>> = TDocumentNode extends DocumentNode<  infer TType,  any>  ? TType  : never;