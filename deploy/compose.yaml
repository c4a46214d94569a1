# From an unpacked archive:
#
#     POSTGRES_PASSWORD=… OG_PASSWORD=… docker compose -f deploy/compose.yaml up
#
# Then log in as app, with OG_PASSWORD, at bolt://127.0.0.1:7687 or with psql at 127.0.0.1:5432, database og.
name: ontograph

services:
  database:
    build: { context: .., dockerfile: deploy/Dockerfile, target: database }
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, the password of the superuser}
      OG_PASSWORD: ${OG_PASSWORD:?Set OG_PASSWORD, the password of the role app}
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["data:/var/lib/postgresql/data"]
    shm_size: 1gb
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1"]
      interval: 2s
      retries: 60

  listener:
    build: { context: .., dockerfile: deploy/Dockerfile, target: listener }
    depends_on:
      database: { condition: service_healthy }
    environment:
      OG_BOLT_PGHOST: database
      OG_BOLT_LISTEN: 0.0.0.0:7687
      # Both legs stay on this machine. Set up TLS before you publish the port on another address.
      OG_BOLT_PGSSLMODE: disable
      OG_BOLT_ALLOW_PLAIN_TEXT: "true"
      OG_BOLT_ADVERTISED: 127.0.0.1:7687
    ports: ["127.0.0.1:7687:7687"]
    stop_grace_period: 30s

volumes:
  data:
