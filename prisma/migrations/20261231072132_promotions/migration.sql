-- CreateTable
CREATE TABLE "Promotion" (
    "sequence" SERIAL NOT NULL,
    "mark" TEXT NOT NULL,
    "liveVersion" INTEGER NOT NULL,

    CONSTRAINT "Promotion_pkey" PRIMARY KEY ("sequence")
);

-- CreateTable
CREATE TABLE "PromotedRow" (
    "sequence" INTEGER NOT NULL,
    "collection" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "base" JSONB,
    "hasBase" BOOLEAN NOT NULL,
    "data" JSONB,
    "isLeftOut" BOOLEAN NOT NULL,

    CONSTRAINT "PromotedRow_pkey" PRIMARY KEY ("collection","rowId","sequence")
);

-- CreateIndex
CREATE INDEX "PromotedRow_sequence_idx" ON "PromotedRow"("sequence");

-- AddForeignKey
ALTER TABLE "PromotedRow" ADD CONSTRAINT "PromotedRow_sequence_fkey" FOREIGN KEY ("sequence") REFERENCES "Promotion"("sequence") ON DELETE CASCADE ON UPDATE CASCADE;
