FROM docker.io/library/node:24.16.0-bookworm-slim AS base
WORKDIR /app

FROM base AS manifests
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

FROM base
ENV NODE_ENV=production DATA_DIR=/data IN_CONTAINER=on
# These keep the garbage collector from holding up moves. docs/performance.md says how.
ENV NODE_OPTIONS="--v8-pool-size=0 --max-semi-space-size=4"
COPY --from=dependencies /app/node_modules node_modules/
COPY --from=build /app/dist dist/
COPY package.json LICENSE ./
# Any user may write to these, because some platforms choose the user themselves.
RUN mkdir -m 1777 /data /backups && ln -s /app/dist/cli.js /usr/local/bin/three-skulls
USER 1000:1000
# An image that cannot open a store fails here, and not at its first start.
RUN DATA_DIR=/tmp/trial three-skulls migrate && rm -r /tmp/trial
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 2567}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
CMD ["three-skulls", "serve"]
