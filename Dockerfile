# Debian rather than Alpine: the embedded database's lock needs glibc.
FROM node:24-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM base AS packages
COPY package.json package-lock.json .npmrc ./
# `npm ci --omit=dev` would keep Prisma's command line and TypeScript, which are optional peers of Prisma's client.
RUN npm pkg delete devDependencies && npm install --ignore-scripts --no-audit --no-fund

FROM base
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY prisma prisma
COPY api/schema api/schema
COPY api/assets api/assets
RUN ln -s /app/dist/api/main.js /usr/local/bin/castellan && install -d -o node -g node -m 700 /data /backups

ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]

# No shell and no npm in between, so that SIGTERM reaches the server and it drains.
ENTRYPOINT ["castellan"]
CMD ["start"]
