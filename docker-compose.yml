# docker compose up                       one server, at http://localhost:2567
# docker compose --profile https up       the same behind automatic HTTPS; put DOMAIN in .env first
# docker compose up cluster               two servers, Redis and PostgreSQL, at http://localhost:8080
# docs/hosting.md explains each, and every setting. Settings go in a file called .env, beside this one.

name: three-skulls

x-settings: &settings
  CREATE_PASSWORD:
  LOG_LEVEL:
  METRICS_PORT:
  # Open to other containers only, as the port is not published.
  METRICS_HOST: 0.0.0.0
  PACKS_DIR:
  PUSH_SERVICES:
  RATE_LIMITS:
  MAX_REQUESTS_PER_MINUTE:
  MAX_TABLES_PER_HOUR:
  MAX_WRONG_CODES_PER_HOUR:
  MAX_WRONG_PASSWORDS_PER_HOUR:
  MAX_MESSAGES_PER_SECOND:
  MAX_MESSAGE_KB:
  MAX_BODY_KB:
  MAX_NAME_LENGTH:
  MAX_CHAT_LENGTH:
  MAX_PEOPLE_PER_TABLE:
  MAX_TABLES_PER_PROCESS:
  KEEP_TABLES_DAYS:
  KEEP_UNPLAYED_TABLES_DAYS:

# PACKS_DIR=packs offers what is in this folder.
x-packs: &packs ./packs:/app/packs:ro

x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-cluster-server: &cluster-server
  <<: *server
  profiles: [cluster]
  volumes: [*packs]
  environment:
    <<: *settings
    PUBLIC_URL:
    TRUST_PROXY: ${TRUST_PROXY:-1}
    REDIS_URL: redis://redis:6379
    DATABASE_URL: postgres://skulls@postgres:5432/skulls
    PGPASSWORD: ${POSTGRES_PASSWORD:-skulls}
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }

services:
  three-skulls:
    <<: *server
    # With a DOMAIN the server believes its proxy, so nobody else may reach it from outside.
    ports: ['${DOMAIN:+127.0.0.1:}${PORT:-2567}:2567']
    volumes: ['data:/data', '${BACKUP_DIR:-backups}:/backups', *packs]
    environment:
      <<: *settings
      PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}/}}
      TRUST_PROXY: ${TRUST_PROXY:-${DOMAIN:+1}}
      DATABASE_URL:
      # In .env, BACKUP_DIR names a folder of this computer, which is mounted here in place of the volume.
      BACKUP_DIR: /backups
      KEEP_BACKUPS:

  https:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    # Caddy offers browsers HTTP/3, which is UDP.
    ports: ['80:80', '443:443', '443:443/udp']
    networks: [default, visitors]
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    depends_on: [three-skulls]

  cluster:
    profiles: [cluster]
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ['${CLUSTER_PORT:-8080}:80']
    networks: [default, visitors]
    volumes:
      - ./deploy/cluster.nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      # nginx looks their addresses up only as it starts.
      server-1: { condition: service_healthy, restart: true }
      server-2: { condition: service_healthy, restart: true }

  server-1: *cluster-server
  server-2: *cluster-server

  redis:
    profiles: [cluster]
    image: redis:7-alpine
    restart: unless-stopped
    # It holds nothing that the servers cannot put back.
    command: [redis-server, --save, '']
    healthcheck: { test: [CMD, redis-cli, ping], interval: 5s }

  postgres:
    profiles: [cluster]
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: skulls
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-skulls}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck: { test: [CMD, pg_isready, --host, 127.0.0.1, --username, skulls], interval: 5s, retries: 12 }

networks:
  # Into a network without IPv6, Docker relays IPv6 visitors from one address of its own, and they share its limits.
  visitors:
    enable_ipv6: ${IPV6:-true}
    # Before version 27, Docker does not choose one.
    ipam: { config: [{ subnet: 'fd53:6b75:6c6c::/64' }] }

volumes:
  data:
  backups:
  certificates:
  postgres:
