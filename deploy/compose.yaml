# PostgreSQL, two Castellan processes and a proxy.
# docs/hosting/deployment.md says what to put in the .env beside this file.
name: castellan

x-castellan: &castellan
  build: ..
  init: true
  restart: unless-stopped
  # Longer than the shutdown's delay and timeout together.
  stop_grace_period: 30s
  # So that `backup NAME` in one container and `restore NAME` in another mean the same file.
  working_dir: /backups
  env_file: .env
  environment:
    DATABASE_URL: postgresql://castellan:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/castellan
    PUBLIC_URL: ${PUBLIC_URL:?the address that people use, such as https://game.example.com}
    HOST: 0.0.0.0
    PORT: 4000
    # Right only while these publish no port, so that the proxy is the one way in.
    TRUST_PROXY: 1
    BACKUP_DIR: /backups
    CONTENT_DIR: /content
    # Time for the proxy's health check to notice.
    SHUTDOWN_DELAY_SECONDS: 3
  volumes:
    - backups:/backups
    - ./content:/content:ro
  depends_on:
    postgres:
      condition: service_healthy

services:
  castellan-1: *castellan
  castellan-2: *castellan

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: castellan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one of letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's temporary first server answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, castellan]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
      UPSTREAMS: castellan-1:4000 castellan-2:4000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  backups:
  certificates:
  postgres:
