-- CreateTable
CREATE TABLE "Promises" (
    "version" INTEGER NOT NULL,
    "record" JSONB NOT NULL,

    CONSTRAINT "Promises_pkey" PRIMARY KEY ("version")
);

-- CreateTable
CREATE TABLE "FieldUse" (
    "name" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "FieldUse_pkey" PRIMARY KEY ("name")
);
