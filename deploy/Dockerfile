# Two images, both built from an unpacked archive: `database` and `listener`. See compose.yaml.

# The official image, with the PL/Java and pgvector that its own package repository offers.
FROM postgres:17-bookworm AS postgresql
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openjdk-17-jre-headless postgresql-17-pljava postgresql-17-pgvector \
    && rm -rf /var/lib/apt/lists/*

FROM postgresql AS database
COPY install.sql uninstall.sql /opt/ontograph/
COPY sql /opt/ontograph/sql
COPY pljava/jars.sql /opt/ontograph/pljava/
COPY deploy/first-start.sql /docker-entrypoint-initdb.d/ontograph.sql
ENV POSTGRES_DB=og POSTGRES_INITDB_ARGS=--auth-host=scram-sha-256

FROM eclipse-temurin:17-jre AS listener
COPY ontograph /opt/ontograph/
COPY lib /opt/ontograph/lib
USER nobody
EXPOSE 7687
ENTRYPOINT ["/opt/ontograph/ontograph"]
CMD ["bolt"]
