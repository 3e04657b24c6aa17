import { graphql } from '../../../generated';

export const BACKUPS = graphql(`
  query Backups {
    backups {
      percent
      lastGoodAt
      failure
      nextAt
      folder
      everyHours
      keep
      files {
        name
        kind
        bytes
        writtenAt
      }
    }
  }
`);

export const START_BACKUP = graphql(`
  mutation StartBackup($requestId: ID) {
    startBackup(requestId: $requestId)
  }
`);

export const RESTORE_HOLD = graphql(`
  query RestoreHold {
    restoreHold {
      backupAt
      waiting {
        en
        zh
        count
      }
    }
  }
`);
