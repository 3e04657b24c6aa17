import { graphql } from '../../../generated';
import type { CharacterSheetQuery } from '../../../generated/graphql';

export type Sheet = CharacterSheetQuery['characterSheet'];

export const Points = graphql(`
  fragment Points on Attributes {
    health
    mana
    attack
    defence
    accuracy
    evasion
    critical
    healthRecovery
  }
`);

export const SheetQuery = graphql(`
  query CharacterSheet($characterId: ID!, $input: SheetEditInput) {
    characterSheet(characterId: $characterId, input: $input) {
      characterId
      revision
      level
      equipment {
        slotId
        itemId
      }
      skills {
        skillId
        level
      }
      tiers {
        lineId
        tier
      }
      outfitId
      ownedOutfitIds
      combatPower
      attributes {
        ...Points
      }
      attributeSources {
        level {
          ...Points
        }
        equipment {
          ...Points
        }
        growth {
          ...Points
        }
      }
    }
  }
`);

export const ChoicesQuery = graphql(`
  query SheetChoices {
    equipmentSlots(first: 200) {
      nodes {
        id
      }
    }
    growthLines(first: 200) {
      nodes {
        id
      }
    }
    outfits(first: 200) {
      nodes {
        id
      }
    }
    growthTiers(first: 1) {
      columns(paths: ["lineId", "tier"]) {
        titles
        values {
          draft
        }
      }
    }
  }
`);

export const SkillStepsQuery = graphql(`
  query SkillSteps {
    skills(first: 0) {
      columns(paths: ["levels.requiredLevel"]) {
        ids
        values {
          draft
        }
      }
    }
  }
`);

export const SkillLevelsQuery = graphql(`
  query SkillLevels($id: ID!) {
    skill(id: $id) {
      levels {
        requiredLevel
      }
    }
  }
`);
