-- AlterTable
ALTER TABLE "AchievementProgress" DROP CONSTRAINT "AchievementProgress_pkey",
ADD CONSTRAINT "AchievementProgress_pkey" PRIMARY KEY ("characterId", "achievementId", "subject");
