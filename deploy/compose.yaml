# Two equal replicas on PostgreSQL, behind a proxy that gets its own certificate.
# The variables come from a file .env beside this one; docs/replicas.md lists them.
name: gatehouse
services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: gatehouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, gatehouse]
      interval: 2s
      retries: 30
    restart: unless-stopped
  bot:
    build: ..
    deploy: {replicas: 2}
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      GATEHOUSE_STORE_LOCATION: postgres://gatehouse:${POSTGRES_PASSWORD}@postgres/gatehouse
      GATEHOUSE_TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
      GATEHOUSE_TELEGRAM_WEBHOOK_URL: https://${DOMAIN:?the public name of this machine}/telegram
      GATEHOUSE_DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      GATEHOUSE_DISCORD_PUBLIC_KEY: ${DISCORD_PUBLIC_KEY:-}
      GATEHOUSE_ADMINS: ${ADMINS:-}
      GATEHOUSE_WEBHOOK_LISTEN: :8443
      GATEHOUSE_OPS_LISTEN: :9090
    volumes: [data:/data]
    restart: unless-stopped
  proxy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    configs: [{source: caddy, target: /etc/caddy/Caddyfile}]
    volumes: [certificates:/data]
    restart: unless-stopped
configs:
  caddy:
    content: |
      ${DOMAIN} {
        reverse_proxy {
          dynamic a bot 8443 {
            refresh 2s
          }
          lb_try_duration 2s
        }
      }
volumes: {postgres: {}, data: {}, certificates: {}}
