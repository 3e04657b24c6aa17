-- AlterTable
ALTER TABLE "ContentState" ADD COLUMN     "stateShapes" TEXT[] DEFAULT ARRAY[]::TEXT[];
