-- AlterTable
ALTER TABLE "QuestProgress" ADD COLUMN     "earlierTurnInAt" TIMESTAMPTZ(3);
