# The server and its Postgres: `docker compose up`, then open http://127.0.0.1:8080.
# Every variable is optional, and may come from the shell or from a .env file.
name: digitduel

services:
  server:
    build:
      context: .
      args:
        VERSION: ${VERSION:-dev}
    environment:
      # The password stays out of the URL, where it would have to be escaped.
      DATABASE_URL: postgres://digitduel@db:5432/digitduel?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-digitduel}
      # Passed on if they are set; see docs/settings.md.
      CORS_ORIGINS:
      LOG_LEVEL:
      OPERATOR_TOKEN:
      MAX_STREAMS:
      MAX_STREAMS_PER_ADDRESS:
      PRIVACY_URL:
      PUBLIC_PLAY:
      RATE_LIMIT:
      RETENTION:
      TRUSTED_PROXIES:
    ports:
      - ${PUBLISH:-127.0.0.1:8080}:8080
    depends_on:
      db:
        condition: service_healthy
    restart: unless-stopped

  db:
    image: postgres:18
    environment:
      POSTGRES_USER: digitduel
      POSTGRES_DB: digitduel
      POSTGRES_PASSWORD: *password # read only when the volume is new
    volumes:
      # From 18 on, the image keeps its data in a versioned directory below this one.
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP: the temporary server that sets up a new volume answers only on its socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, digitduel, -d, digitduel]
      interval: 2s
      timeout: 5s
      retries: 15
      start_period: 60s
    restart: unless-stopped

volumes:
  postgres:
