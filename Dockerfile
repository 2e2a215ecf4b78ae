# tests/operations/image.test.ts performs these steps without Docker. Keep to the instructions that it knows.

# The full image has the compiler that SQLite needs on a platform with no ready-made binary.
FROM node:24-bookworm AS manifests
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY shared/package.json shared/
COPY server/package.json server/
COPY client/package.json client/

FROM manifests AS dependencies
RUN npm ci --omit=dev --workspaces=false --ignore-scripts

FROM manifests AS build
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/build.js --only server --only web

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATA_DIR=/data
# Fits the garbage collector's threads to the cores, and leaves one core for the tables.
ENV NODE_OPTIONS=--v8-pool-size=0
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules/
COPY --from=build /app/dist dist/
COPY package.json LICENSE ./
# Any user may write to /data, because some platforms choose the user themselves.
RUN mkdir -m 1777 /data && ln -s /app/dist/cli.js /usr/local/bin/three-skulls
USER 1000:1000
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 2567}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
CMD ["three-skulls", "serve"]
