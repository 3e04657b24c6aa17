-- CreateTable
CREATE TABLE "HeldEdit" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "collection" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "base" JSONB,
    "data" JSONB,
    "authors" JSONB NOT NULL,
    "version" INTEGER,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "HeldEdit_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "HeldEdit_sequence_key" ON "HeldEdit"("sequence");

-- Ignoring a column holds for one import.
DELETE FROM "ColumnChoice" WHERE "field" = '';
