-- CreateTable
CREATE TABLE "IdentityIssuer" (
    "provider" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,

    CONSTRAINT "IdentityIssuer_pkey" PRIMARY KEY ("provider")
);
